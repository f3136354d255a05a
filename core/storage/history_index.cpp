#include "core/storage/history_index.h"

#include "core/record/files.h"
#include "core/record/record_error.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <filesystem>

namespace sanban {
namespace {

// A line is `key/size/time/` and a JSON array. No key holds a slash, as it is a file's name. An array of
// another length is from another release, and its game is read again.
enum Field : std::uint8_t {
    Id,
    Time,
    Name,
    Player = Name + 2,
    Auto = Player + 2,
    Profile = Auto + 2,
    Winner = Profile + 2,
    Cause,
    Words,
    Moves,
    Helped,
    Counted,
    Even,
    Points,
    Board = Points + 2,
    Fields
};

/// QFileInfo::lastModified is not used, because it converts to local time, and the C library then looks at
/// the time zone's file several times for each game. That took half of a listing's time.
QByteArray stampOf(const QFileInfo& file) {
    std::error_code unreadable;
    const auto written = std::filesystem::last_write_time(file.filesystemFilePath(), unreadable);
    return file.completeBaseName().toUtf8() + '/' + QByteArray::number(file.size()) + '/' +
           QByteArray::number(static_cast<qint64>(written.time_since_epoch().count())) + '/';
}

/// A time that is made with a QTimeZone allocates, and is slow to compare, before Qt 6.5.
QDateTime utcTime(qint64 milliseconds) {
    static const QDateTime epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    return epoch.addMSecs(milliseconds);
}

QByteArray lineOf(const HistoryEntry& entry, const QFileInfo& file) {
    const auto text = QString::fromStdString;
    const QJsonArray fields{text(entry.game),
                            entry.time.toMSecsSinceEpoch(),
                            text(entry.seats[0].name),
                            text(entry.seats[1].name),
                            text(entry.seats[0].player),
                            text(entry.seats[1].player),
                            entry.seats[0].isAuto,
                            entry.seats[1].isAuto,
                            text(entry.seats[0].profile),
                            text(entry.seats[1].profile),
                            static_cast<int>(entry.result),
                            text(entry.reasonId),
                            text(entry.reasonWords),
                            entry.moveCount,
                            entry.wasHelped,
                            entry.wasCounted,
                            entry.isEven,
                            entry.score ? (*entry.score)[0] : QJsonValue(),
                            entry.score ? (*entry.score)[1] : QJsonValue(),
                            text(entry.board)};
    return stampOf(file) + QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

std::optional<HistoryEntry> entryOf(const QString& key, const QByteArray& json) {
    const QJsonArray fields = QJsonDocument::fromJson(json).array();
    const int result = fields.size() == Fields ? fields[Winner].toInt(-1) : -1;
    if (result < 0 || result > static_cast<int>(Result::Draw))
        return std::nullopt;
    const auto text = [&](int field) { return fields[field].toString().toStdString(); };
    const auto seat = [&](int side) {
        return Seat{text(Name + side), text(Player + side), fields[Auto + side].toBool(),
                    text(Profile + side)};
    };
    return HistoryEntry{key,
                        text(Id),
                        utcTime(fields[Time].toInteger()),
                        {seat(0), seat(1)},
                        static_cast<Result>(result),
                        text(Cause),
                        text(Words),
                        fields[Moves].toInt(),
                        fields[Helped].toBool(),
                        fields[Counted].toBool(),
                        fields[Even].toBool(),
                        fields[Points].isNull()
                            ? std::nullopt
                            : std::optional(std::array{fields[Points].toInt(), fields[Points + 1].toInt()}),
                        text(Board)};
}

} // namespace

void HistoryIndex::add(const HistoryEntry& entry, const QFileInfo& file) const {
    if (QFile index(m_path); index.open(QIODevice::Append))
        index.write(lineOf(entry, file) + '\n');
}

std::vector<HistoryEntry>
HistoryIndex::entriesOf(const QFileInfoList& files,
                        const std::function<std::optional<HistoryEntry>(const QFileInfo&)>& read) const {
    const QByteArrayList before = lines();
    QHash<QByteArray, QByteArray> byKey;
    for (const QByteArray& line : before)
        byKey[line.left(line.indexOf('/'))] = line;

    std::vector<HistoryEntry> entries;
    entries.reserve(files.size());
    QByteArrayList after;
    bool isBehind = false;
    for (const QFileInfo& file : files) {
        const QString key = file.completeBaseName();
        const QByteArray stamp = stampOf(file);
        QByteArray line = byKey.value(key.toUtf8());
        auto entry = line.startsWith(stamp) ? entryOf(key, line.sliced(stamp.size())) : std::nullopt;
        if (!entry) {
            entry = read(file);
            if (!entry)
                continue;
            line = lineOf(*entry, file);
            isBehind = true;
        }
        entries.push_back(std::move(*entry));
        after << line;
    }
    if (isBehind || after.size() != before.size())
        replace(after);
    return entries;
}

void HistoryIndex::remove(const QString& key) const {
    QByteArrayList rest = lines();
    const QByteArray start = key.toUtf8() + '/';
    if (rest.removeIf([&](const QByteArray& line) { return line.startsWith(start); }) > 0)
        replace(rest);
}

QByteArrayList HistoryIndex::lines() const {
    QFile index(m_path);
    QByteArrayList lines = index.open(QIODevice::ReadOnly) ? index.readAll().split('\n') : QByteArrayList();
    lines.removeAll(QByteArray());
    return lines;
}

void HistoryIndex::replace(const QByteArrayList& lines) const {
    try {
        writeBytes(m_path, lines.join('\n') + '\n');
    } catch (const RecordError&) {
        return; // The next listing is only slower.
    }
}

} // namespace sanban
