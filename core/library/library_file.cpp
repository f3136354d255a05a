#include "core/library/library_file.h"

#include "core/library/position_index.h"

#include <QDateTime>
#include <QLockFile>

namespace sanban {
namespace {

/// docs/library.md describes the tables.
void createTables(const Database& database) {
    // These are kept in the file, and cannot be set inside a transaction. Large pages waste less room, the
    // vacuum gives that of removed games back to the disk, and WAL lets one copy read while another writes.
    database.run("PRAGMA page_size = 32768");
    database.run("PRAGMA auto_vacuum = FULL");
    database.run("PRAGMA journal_mode = WAL");
    Transaction transaction(database, Transaction::Kind::Write);
    database.run("CREATE TABLE texts (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE)");
    database.run(
        "CREATE TABLE games (id INTEGER PRIMARY KEY, identity BLOB NOT NULL UNIQUE, game INTEGER, "
        "first INTEGER, second INTEGER, event INTEGER, date INTEGER, opening INTEGER, source INTEGER, "
        "result INTEGER, first_score INTEGER, second_score INTEGER, moves INTEGER, record BLOB)");
    database.run("CREATE TABLE collections (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE)");
    database.run("CREATE TABLE members (collection INTEGER, game INTEGER, PRIMARY KEY (collection, game)) "
                 "WITHOUT ROWID");
    // How many games of each kind a collection has, so that listing the collections reads no games.
    database.run("CREATE TABLE sizes (collection INTEGER, game INTEGER, size INTEGER, "
                 "PRIMARY KEY (collection, game)) WITHOUT ROWID");
    PositionIndex(database).createTables();
    static_assert(LibraryFile::schemaVersion == 1);
    database.run("PRAGMA user_version = 1");
    transaction.commit();
}

} // namespace

std::pair<int, qint64> LibraryFile::revision() const {
    // SQLite counts only the writes of other connections.
    return {m_ownChanges, m_database->run("PRAGMA data_version").toLongLong()};
}

const Database& LibraryFile::open() {
    if (m_database)
        return *m_database;
    QDir().mkpath(QFileInfo(m_path).path());
    // Two copies must not both find the file empty. If the folder cannot be written, neither can make it.
    QLockFile lock(m_path + ".lock");
    lock.lock();
    auto database = std::make_unique<Database>(m_path);
    const int version = database->run("PRAGMA user_version").toInt();
    if (version > schemaVersion)
        throw RecordError(LibraryText::tr("It is from a newer version of Sanban. Update Sanban to open it."));
    if (version < schemaVersion) {
        if (database->run("SELECT count(*) FROM sqlite_master").toInt() > 0)
            throw damagedLibrary();
        createTables(*database);
    }
    // In WAL mode a power cut can then lose the last transactions, but cannot damage the file.
    database->run("PRAGMA synchronous = NORMAL");
    database->run("PRAGMA cache_size = -32000");
    database->run("PRAGMA journal_size_limit = 4000000");
    m_database = std::move(database);
    noteWrite();
    return *m_database;
}

RecordError LibraryFile::setAside() {
    m_database.reset();
    const QString aside = m_path + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-HHmmsszzz");
    if (!QFile::rename(m_path, aside))
        return RecordError(damagedLibrary().message()).at(QDir::toNativeSeparators(m_path));
    for (const char* companion : {"-wal", "-shm"})
        QFile::rename(m_path + companion, aside + companion);
    return RecordError(
        LibraryText::tr(
            "The library was damaged, and has been set aside as %1. The files that it was made from "
            "are not changed, and can be imported again.")
            .arg(QDir::toNativeSeparators(aside)),
        reason::librarySetAside);
}

} // namespace sanban
