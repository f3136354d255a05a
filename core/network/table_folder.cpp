#include "core/network/table_folder.h"

#include "core/network/message_values.h"
#include "core/record/files.h"
#include "core/record/json_values.h"
#include "core/record/sanban_format.h"
#include "core/storage/game_key.h"
#include "core/storage/lock_folder.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sanban::network {
namespace {

constexpr int tableVersion = 1;

LockFolder locksIn(const QString& profileFolder) {
    return LockFolder(profileFolder + "/locks");
}

QString lockName(const QString& id) {
    return "network-" + id;
}

} // namespace

TableFolder::Listing TableFolder::list(const Catalog& catalog) const {
    Listing listing;
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString id = file.completeBaseName();
        try {
            if (!locksIn(m_profileFolder).isHeldElsewhere(lockName(id)))
                listing.tables.push_back(inFile(file.filePath(), [&] { return read(id, catalog); }));
        } catch (const RecordError& error) {
            listing.troubles += error.message();
        }
    }
    return listing;
}

std::unique_ptr<QLockFile> TableFolder::lock(const QString& id) const {
    return locksIn(m_profileFolder).tryLock(lockName(id));
}

SavedTable TableFolder::read(const QString& id, const Catalog& catalog) const {
    using namespace wire;
    const QJsonObject keys = QJsonDocument::fromJson(readBytes(fileOf(id))).object();
    if (keys["version"].toInt() > tableVersion)
        throw Error(reason::newerVersion);
    if (keys["version"] != tableVersion)
        throw json::badValue("version");
    const QJsonArray tokens = keys["tokens"].toArray();
    const QJsonArray seen = keys["seenEnd"].toArray();
    SavedTable table{id,
                     flagAt(keys, "hosts"),
                     {textAt(keys, "address"), static_cast<quint16>(numberAt(keys, "port", 0, 0xffff)),
                      textAt(keys, "secret")},
                     {tokens.at(0).toString(), tokens.at(1).toString()},
                     keys["name"].toString(),
                     textAt(keys, "game"),
                     textAt(keys, "key"),
                     {},
                     false,
                     flagAt(keys, "listed"),
                     flagAt(keys, "paused"),
                     flagAt(keys, "help"),
                     keys["preset"].toInt(),
                     {seen.at(0).toBool(), seen.at(1).toBool()}};
    // A finished game goes into the history first, and may have gained comments there.
    if (const QString finished = historyFileIn(m_profileFolder, table.key); QFileInfo::exists(finished))
        table.record = readSanbanFile(finished, catalog);
    else if (table.isHost || keys.contains(u"record"))
        table.record = readSanban(textAt(keys, "record").toUtf8(), catalog);
    return table;
}

void TableFolder::write(const SavedTable& table) const {
    QJsonObject keys{{"version", tableVersion},
                     {"hosts", table.isHost},
                     {"address", table.invitation.host},
                     {"port", table.invitation.port},
                     {"secret", table.invitation.secret},
                     {"tokens", QJsonArray{table.tokens[0], table.tokens[1]}},
                     {"name", table.name},
                     {"game", table.gameId},
                     {"key", table.key},
                     {"listed", table.isListed},
                     {"paused", table.isPaused},
                     {"help", table.allowsHelp},
                     {"preset", table.presetSteps},
                     {"seenEnd", QJsonArray{table.hasSeenEnd[0], table.hasSeenEnd[1]}}};
    inFile(fileOf(table.id), [&] {
        if (table.record)
            keys["record"] = QString::fromUtf8(writeSanban(*table.record));
        if (!QFileInfo::exists(folder()) && QDir().mkpath(folder()))
            QFile::setPermissions(folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        writeBytes(fileOf(table.id), QJsonDocument(keys).toJson());
    });
}

void TableFolder::remove(const QString& id) const {
    inFile(fileOf(id), [&] {
        if (QFile file(fileOf(id)); file.exists() && !file.remove())
            throw RecordError(RecordText::tr("It cannot be deleted (%1).").arg(file.errorString()));
    });
}

} // namespace sanban::network
