#include "core/library/importer.h"

#include "core/record/encoding.h"

#include <QDirIterator>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <future>

namespace sanban {
namespace {

/// A batch is one transaction and one run of the index. These keep it to some tens of megabytes.
constexpr int gamesInBatch = 8192;
constexpr qsizetype bytesInBatch = 32 << 20;
/// Games are read a chunk at a time, between which the import reports its progress and can be cancelled.
constexpr int gamesInChunk = 1024;
constexpr int mostMessages = 100;
constexpr double shareOfReading = 0.85;

/// A game that was read on a worker thread, or why it could not be.
struct ReadGame {
    std::optional<IndexedGame> game;
    QString error;
    QStringList warnings;
};

ReadGame readGame(const Collection& games, int index, GameIndexer& indexer, const StopFlag* stop) {
    const LoadedGame loaded = games.read(index, {stop});
    if (loaded.fault)
        return {.error = loaded.fault->error.message()};
    ReadGame read{indexer.index(loaded.record), {}, loaded.warnings};
    if (!loaded.assumedEncoding.isEmpty())
        read.warnings += assumedEncodingNotice(loaded.assumedEncoding);
    return read;
}

class Import {
public:
    Import(Library& library, const RecordIo& io, const NamedOpenings& openings, const ImportRequest& request)
        : m_library(library), m_io(io), m_request(request),
          m_indexers(std::clamp(QThread::idealThreadCount(), 1, 8), GameIndexer(io.catalog(), openings)) {
        m_report.collection =
            request.collection.isEmpty() ? collectionNameFor(request.paths) : request.collection;
    }

    ImportReport run(const Monitor& monitor) {
        const QFileInfoList files = listFiles(monitor);
        double total = 1;
        for (const QFileInfo& file : files)
            total += static_cast<double>(file.size());
        double done = 0;
        for (const QFileInfo& file : files) {
            const double share = shareOfReading * static_cast<double>(file.size()) / total;
            readFile(file.filePath(), monitor.stage(done, done + share));
            done += share;
        }
        writeBatch();
        finishWriting();
        m_library.writer().compact(monitor.stage(shareOfReading, 1));
        return m_report;
    }

private:
    QFileInfoList listFiles(const Monitor& monitor) {
        QStringList extensions;
        for (const FormatInfo& format : m_io.readableFormats())
            extensions += format.extensions;
        QFileInfoList files;
        for (const QString& path : m_request.paths) {
            if (!QFileInfo(path).isDir()) {
                files += QFileInfo(path);
                continue;
            }
            QStringList found;
            for (QDirIterator walk(path, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
                monitor.check();
                if (const QFileInfo file = walk.nextFileInfo(); extensions.contains(file.suffix().toLower()))
                    found += file.filePath();
                else
                    ++m_report.skippedFiles;
            }
            if (found.isEmpty())
                fail(LibraryText::tr("%1: This folder has no game records.")
                         .arg(QDir::toNativeSeparators(path)));
            found.sort();
            for (const QString& file : found)
                files += QFileInfo(file);
        }
        return files;
    }

    void readFile(const QString& path, const Monitor& monitor) {
        std::shared_ptr<const Collection> games;
        try {
            games = m_io.readFile(path, {m_request.encoding, {monitor.stop}});
        } catch (const RecordError& error) {
            monitor.check();
            return fail(error.message());
        }
        for (int first = 0; first < games->size(); first += gamesInChunk) {
            monitor.report(static_cast<double>(first) / games->size());
            for (ReadGame& read : readChunk(*games, first, monitor.stop))
                take(std::move(read), path);
        }
    }

    std::vector<ReadGame> readChunk(const Collection& games, int first, const StopFlag* stop) {
        std::vector<ReadGame> chunk(std::min(gamesInChunk, games.size() - first));
        std::atomic<int> next = 0;
        const auto work = [&](GameIndexer& indexer) {
            for (int place = next++; place < std::ssize(chunk); place = next++)
                chunk[place] = readGame(games, first + place, indexer, stop);
        };
        std::vector<std::future<void>> helpers;
        for (std::size_t thread = 1; thread < std::min(m_indexers.size(), chunk.size()); ++thread)
            helpers.push_back(std::async(std::launch::async, work, std::ref(m_indexers[thread])));
        work(m_indexers.front());
        for (auto& helper : helpers)
            helper.get();
        return chunk;
    }

    void take(ReadGame read, const QString& path) {
        if (!read.game)
            return fail(read.error);
        for (const QString& warning : read.warnings) {
            if (m_warned.size() < mostMessages && !m_warned.contains(warning)) {
                m_warned += warning;
                m_report.warnings += QDir::toNativeSeparators(path) + ": " + warning;
            }
        }
        m_batchBytes += read.game->record.size();
        m_batch.push_back(std::move(*read.game));
        if (m_batch.size() >= gamesInBatch || m_batchBytes >= bytesInBatch)
            writeBatch();
    }

    /// On a thread and a connection of its own, so that reading goes on meanwhile.
    void writeBatch() {
        finishWriting();
        if (m_batch.empty())
            return;
        m_batchBytes = 0;
        m_writing = std::async(std::launch::async, [path = m_library.path(), collection = m_report.collection,
                                                    batch = std::exchange(m_batch, {})] {
            LibraryFile file(path);
            const int added = LibraryWriter(file).add(collection, batch);
            return std::pair(added, static_cast<int>(batch.size()) - added);
        });
    }

    void finishWriting() {
        if (!m_writing.valid())
            return;
        const auto [added, duplicates] = m_writing.get();
        m_report.added += added;
        m_report.duplicates += duplicates;
    }

    void fail(const QString& message) {
        if (m_report.failed++ < mostMessages)
            m_report.errors += message;
    }

    Library& m_library;
    const RecordIo& m_io;
    const ImportRequest& m_request;
    std::vector<GameIndexer> m_indexers; ///< One for each thread.
    ImportReport m_report;
    QStringList m_warned;
    std::vector<IndexedGame> m_batch;
    qsizetype m_batchBytes = 0;
    std::future<std::pair<int, int>> m_writing; ///< Gives the games that were added, and the duplicates.
};

} // namespace

QString collectionNameFor(const QStringList& paths) {
    const QFileInfo first(QDir::cleanPath(QFileInfo(paths.value(0)).absoluteFilePath()));
    const QString name = paths.size() > 1 ? first.dir().dirName()
                         : first.isDir()  ? first.fileName()
                                          : first.completeBaseName();
    return name.trimmed().isEmpty() ? LibraryText::tr("Games") : name.simplified();
}

ImportReport importGames(Library& library, const RecordIo& io, const NamedOpenings& openings,
                         const ImportRequest& request, const Monitor& monitor) {
    try {
        return Import(library, io, openings, request).run(monitor);
    } catch (const RecordError& error) {
        if (error.reason() != reason::librarySetAside)
            throw;
        // The games that were already imported went with the damaged file, so it begins again.
        library = Library(library.path(), io.catalog());
        ImportReport report = Import(library, io, openings, request).run(monitor);
        report.warnings.prepend(error.message());
        return report;
    }
}

} // namespace sanban
