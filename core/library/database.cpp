#include "core/library/database.h"

#include "core/support/words.h"

#include <QSqlError>
#include <QUuid>

namespace sanban {
namespace {

RecordError errorOf(const QSqlError& error) {
    // SQLite's primary result codes. An extended code holds one in its low byte.
    constexpr int busy = 5;
    constexpr int corrupt = 11;
    constexpr int full = 13;
    constexpr int notADatabase = 26;
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case corrupt:
    case notADatabase:
        return damagedLibrary();
    case full:
        return RecordError(LibraryText::tr("The disk is full."));
    case busy:
        return RecordError(LibraryText::tr("Another copy of Sanban is busy with it. Try again later."));
    default:
        return RecordError(LibraryText::tr("It cannot be read or written (%1).").arg(error.text()));
    }
}

} // namespace

RecordError damagedLibrary() {
    return RecordError(wordsOf(reason::damagedLibrary), reason::damagedLibrary);
}

Statement::Statement(const QSqlDatabase& database, const char* sql) : m_query(database) {
    m_query.setForwardOnly(true);
    if (!m_query.prepare(QString::fromLatin1(sql)))
        throw errorOf(m_query.lastError());
}

Statement& Statement::run(const QVariantList& values) {
    for (int index = 0; index < values.size(); ++index)
        m_query.bindValue(index, values[index]);
    if (!m_query.exec())
        throw errorOf(m_query.lastError());
    return *this;
}

bool Statement::next() {
    if (m_query.next())
        return true;
    if (m_query.lastError().isValid())
        throw errorOf(m_query.lastError());
    return false;
}

QVariant Statement::single() {
    QVariant value = m_query.isSelect() && next() ? m_query.value(0) : QVariant();
    m_query.finish();
    return value;
}

Database::Database(const QString& path)
    : m_registration{QUuid::createUuid().toString()},
      m_database(QSqlDatabase::addDatabase("QSQLITE", m_registration.name)) {
    m_database.setDatabaseName(path);
    // Long enough for another copy to merge the index of a million games.
    m_database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=120000");
    if (!m_database.open())
        throw errorOf(m_database.lastError());
}

Transaction::Transaction(const Database& database, Kind kind) : m_database(database) {
    // A writer takes its lock at once. One that asked later would be refused, and not made to wait.
    database.run(kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    try {
        if (!m_isCommitted)
            m_database.run("ROLLBACK");
    } catch (const std::exception& error) {
        // After a failure such as a full disk, SQLite has already rolled back.
        qInfo("No rollback: %s", error.what());
    }
}

void Transaction::commit() {
    m_database.run("COMMIT");
    m_isCommitted = true;
}

} // namespace sanban
