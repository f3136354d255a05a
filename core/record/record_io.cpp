#include "core/record/record_io.h"

#include "core/game/replay.h"
#include "core/record/files.h"
#include "core/record/losses.h"
#include "core/record/recognition.h"
#include "core/record/sanban_format.h"

#include <algorithm>

namespace sanban {
namespace {

std::unique_ptr<State> finalState(const Record& record, const Catalog& catalog) {
    return stateAt(catalog.game(record.game), record, record.tree.mainLine().back());
}

bool writes(const Format& format, std::string_view game) {
    return (format.write != nullptr || format.writeTree != nullptr) &&
           (format.game.empty() || format.game == game);
}

FormatInfo describe(const Format& format) {
    return {format.name(), format.extensions, format.encoding};
}

/// Throws RecordError for a line of play that no reader would accept.
void checkDepth(const GameTree& tree) {
    std::vector<int> depths(tree.size());
    for (const NodeId id : tree.preorder()) {
        depths[id] = id == GameTree::root ? 0 : depths[tree[id].parent] + 1;
        limit::checkLineSteps(depths[id]);
    }
}

void checkWrittenSize(qint64 bytes) {
    if (bytes > limit::fileBytes)
        throw RecordError(
            RecordText::tr(
                "It would be larger than the %1 MB that Sanban can open again, so it was not written.")
                .arg(limit::fileBytes >> 20));
}

QByteArray writeIn(const Format& format, const Record& record, const Game& game, const Monitor& monitor) {
    monitor.check();
    return format.writeTree != nullptr ? format.writeTree(record, game, monitor)
                                       : encodeText(format.write(record, game), format.encoding);
}

} // namespace

RecordIo::RecordIo(const Catalog& catalog, std::vector<Format> formats)
    : m_catalog(std::make_shared<Catalog>(catalog)) {
    formats.insert(formats.begin(), sanbanFormat());
    for (Format& format : foreignFormats())
        formats.push_back(std::move(format));
    m_formats = std::make_shared<std::vector<Format>>(std::move(formats));
}

std::shared_ptr<const Collection> RecordIo::readFile(const QString& path, const ReadOptions& options) const {
    return readBytes(inFile(path, [&] { return sanban::readBytes(path); }), path, options);
}

std::shared_ptr<const Collection> RecordIo::readBytes(const QByteArray& bytes, const QString& path,
                                                      const ReadOptions& options) const {
    const QString chosen = encodingNamed(options.encoding);
    if (chosen.isEmpty() && !options.encoding.isEmpty())
        throw RecordError(
            RecordText::tr("Sanban does not know the encoding \"%1\".").arg(excerpt(options.encoding)));
    return read({path, bytes, {}, chosen, options.monitor}, path);
}

std::shared_ptr<const Collection> RecordIo::readText(const QString& text, const Monitor& monitor) const {
    return read({.text = text, .monitor = monitor}, RecordText::tr("Pasted text"));
}

std::shared_ptr<const Collection> RecordIo::read(const Source& source, const QString& name) const {
    return inFile(name, [&] {
        limit::checkBytes(source.bytes.size() + source.text.size());
        Games games = findGames(source, *m_formats, *m_catalog);
        if (games.count == 0)
            throw RecordError(RecordText::tr("It holds no game."));
        source.monitor.report(1);
        return std::make_shared<Collection>(name, std::move(games), m_catalog);
    });
}

std::vector<FormatInfo> RecordIo::readableFormats() const {
    std::vector<FormatInfo> infos;
    for (const Format& format : *m_formats) {
        if (!format.extensions.isEmpty())
            infos.push_back(describe(format));
    }
    return infos;
}

std::vector<FormatInfo> RecordIo::writableFormats(std::string_view game) const {
    std::vector<FormatInfo> infos;
    for (const Format& format : *m_formats) {
        if (writes(format, game))
            infos.push_back(describe(format));
    }
    return infos;
}

const Format& RecordIo::writerFor(std::string_view game, const QString& path) const {
    const QString extension = path.section(u'.', -1).toLower();
    QStringList known;
    for (const Format& format : *m_formats) {
        if (!writes(format, game))
            continue;
        if (format.extensions.contains(extension))
            return format;
        known << u'.' + format.extensions.front();
    }
    throw RecordError(RecordText::tr("This game can be saved only as %1.").arg(known.join(", ")));
}

FormatInfo RecordIo::formatFor(std::string_view game, const QString& path) const {
    return inFile(path, [&] { return describe(writerFor(game, path)); });
}

bool RecordIo::holdsManyGames(std::string_view game, const QString& path) const {
    return inFile(path, [&] { return writerFor(game, path).holds.manyGames; });
}

QByteArray RecordIo::encode(const Record& record, const Format& format, const Monitor& monitor) const {
    const Game& game = m_catalog->game(record.game);
    checkDepth(record.tree);
    const Options options = game.completeOptions(record.options);
    // A copy of a large record costs a great deal of memory.
    if (format.holds.everything && options == record.options)
        return writeIn(format, record, game, monitor);
    Record cut = cutToFit(record, format.holds, game);
    cut.options = game.completeOptions(cut.options);
    if (!cut.start.empty() && !format.holds.start)
        throw RecordError(RecordText::tr("This format cannot hold a set-up position. Save it as .sanban."));
    return writeIn(format, cut, game, monitor);
}

// Reading back shows what was really kept, and that the file will open.
QStringList RecordIo::lossesIn(const QByteArray& bytes, const Record& record, const Format& format,
                               const Monitor& monitor) const {
    checkWrittenSize(bytes.size());
    if (format.holds.everything)
        return {};
    const LoadedGame copy = readBytes(bytes, {}, {format.encoding, {monitor.stop}})->read(0, monitor);
    if (copy.fault)
        throw RecordError(copy.fault->error);
    return lossesOf(record, copy.record, m_catalog->game(record.game));
}

QByteArray RecordIo::bytesOf(const Record& record, const QString& path, const Monitor& monitor) const {
    return inFile(path, [&] { return encode(record, writerFor(record.game, path), monitor); });
}

QStringList RecordIo::losses(const Record& record, const QString& path, const Monitor& monitor) const {
    return inFile(path, [&] {
        const Format& format = writerFor(record.game, path);
        if (format.holds.everything)
            return QStringList();
        return lossesIn(encode(record, format, monitor.stage(0, 0.5)), record, format, monitor.stage(0.5, 1));
    });
}

void RecordIo::writeFile(const Record& record, const QString& path, const Monitor& monitor) const {
    inFile(path, [&] {
        const Format& format = writerFor(record.game, path);
        const double writingShare = format.holds.everything ? 1 : 0.5;
        const QByteArray bytes = encode(record, format, monitor.stage(0, writingShare));
        lossesIn(bytes, record, format, monitor.stage(writingShare, 1));
        refuseToReplaceNewer(path);
        monitor.report(1);
        writeBytes(path, bytes);
    });
}

void RecordIo::writeFile(int count, const std::function<Record(int)>& recordAt, const QString& path,
                         const std::function<void(const QStringList&)>& warn, const Monitor& monitor) const {
    inFile(path, [&] {
        QByteArray bytes;
        QStringList losses;
        for (int index = 0; index < count; ++index) {
            const auto share = [&](double done) { return (index + done) / count; };
            const Record record = recordAt(index);
            const Format& format = writerFor(record.game, path);
            const QByteArray one = encode(record, format, monitor.stage(share(0), share(0.5)));
            losses << lossesIn(one, record, format, monitor.stage(share(0.5), share(1)));
            losses.removeDuplicates();
            bytes += one;
            checkWrittenSize(bytes.size());
        }
        if (count != 1 && readBytes(bytes, {}, {.monitor = {monitor.stop}})->size() != count)
            throw RecordError(RecordText::tr("This format cannot keep these games apart."));
        refuseToReplaceNewer(path);
        if (warn && !losses.isEmpty())
            warn(losses);
        monitor.report(1);
        writeBytes(path, bytes);
    });
}

QString RecordIo::lineText(const Record& record, NodeId node) const {
    const Record line = lineOf(record, node);
    const Diagram end = finalState(line, *m_catalog)->diagram();
    for (const Format& format : *m_formats) {
        if (format.game.empty() || format.isBinary || !writes(format, line.game))
            continue;
        try {
            const QByteArray bytes = encode(line, format, {});
            const Record copy = readBytes(bytes)->load(0);
            if (copy.game == line.game && finalState(copy, *m_catalog)->diagram().cells == end.cells)
                return tidyText(decode(bytes, format.encoding)).trimmed();
        } catch (const RecordError&) {
            continue; // A richer format follows.
        }
    }
    return QString::fromUtf8(writeSanban(line));
}

} // namespace sanban
