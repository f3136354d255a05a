// Times the listing of a WTHOR file, the opening of a long history, and one save.

#include "app/games.h"
#include "core/record/files.h"
#include "core/record/record_io.h"
#include "core/storage/game_store.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QtEndian>

#include <algorithm>
#include <iostream>

using namespace sanban;

namespace {

template <class Work>
double millisecondsOf(const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Only Linux tells.
std::string peakMemory() {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : "";
    return text.contains("VmHWM:") ? text.section("VmHWM:", 1).section(u'\n', 0, 0).trimmed().toStdString()
                                   : "unknown";
}

void listWthor(const RecordIo& io, const QString& path, int copies) {
    constexpr int headerSize = 16;
    constexpr int countAt = 4;
    const QTemporaryDir folder;
    const QByteArray original = readBytes(path);
    QByteArray bytes = original + original.mid(headerSize).repeated(copies - 1);
    qToLittleEndian(qFromLittleEndian<quint32>(original.data() + countAt) * copies, bytes.data() + countAt);
    writeBytes(folder.filePath("games.wtb"), bytes);
    for (const char* names : {"WTHOR.JOU", "WTHOR.TRN"})
        QFile::copy(QFileInfo(path).dir().filePath(names), folder.filePath(names));

    std::vector<Summary> rows;
    const auto bestTimeFor = [&](int mostRows) {
        std::array<double, 5> times{};
        for (double& time : times) {
            rows.clear();
            time = millisecondsOf([&] {
                const auto games = io.readFile(folder.filePath("games.wtb"));
                for (int index = 0; index < std::min(games->size(), mostRows); ++index)
                    rows.push_back(games->summary(index));
            });
        }
        return std::ranges::min(times);
    };
    const double screenful = bestTimeFor(50);
    const double all = bestTimeFor(limit::games);
    std::cout << rows.size() << " games: the first 50 rows in " << screenful << " ms, every row in " << all
              << " ms, peak memory " << peakMemory() << '\n';
}

void openHistory(const RecordIo& io, const Record& finished) {
    constexpr int games = 10'000;
    const QTemporaryDir folder;
    QDir(folder.path()).mkdir("history");
    const QByteArray bytes = io.bytesOf(finished, "sanban");
    for (int count = 0; count < games; ++count) {
        if (QFile file(folder.filePath("history/" + GameStore::newKey() + ".sanban"));
            file.open(QIODevice::WriteOnly))
            file.write(bytes);
    }
    for (const char* index : {"with its index lost", "as usual"}) {
        GameStore store(folder.path(), io.catalog());
        std::size_t count = 0;
        const double time = millisecondsOf([&] { count = store.progress().result().history.size(); });
        std::cout << "history of " << count << " games opened in " << time << " ms, " << index << '\n';
    }
}

void save(const RecordIo& io, Record record) {
    const QTemporaryDir folder;
    GameStore store(folder.path(), io.catalog());
    record.tree.remove(record.tree.mainLine().back());
    std::vector<double> times(200);
    for (double& time : times) {
        time = millisecondsOf([&] {
            store.keep("game", record);
            store.flush();
        });
    }
    std::ranges::sort(times);
    std::cout << "a move is on disk in " << times[times.size() / 2] << " ms, at worst " << times.back()
              << " ms\n";
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 2) {
        std::cerr << "Usage: benchmarks-records-benchmark FILE.wtb\n";
        return 2;
    }
    try {
        const RecordIo io = makeRecordIo(makeCatalog({}));
        const Record first = io.readFile(arguments[1])->load(0);
        listWthor(io, arguments[1], 1);
        listWthor(io, arguments[1], 10);
        openHistory(io, first);
        save(io, first);
    } catch (const RecordError& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
