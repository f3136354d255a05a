#pragma once

#include "core/record/record_error.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

namespace sanban {

/// The context in which the library's messages are translated.
struct LibraryText {
    Q_DECLARE_TR_FUNCTIONS(LibraryText)
};

namespace reason {
inline constexpr auto damagedLibrary = Reason("damaged-library", "The library is damaged.");
} // namespace reason

/// For content that SQLite can read, but that Sanban cannot have written.
RecordError damagedLibrary();

/// A prepared statement. Its SQL must be a constant, so every value is bound. Failures throw RecordError.
class Statement {
public:
    Statement(const QSqlDatabase& database, const char* sql);

    /// Binds the values in order, and runs the statement. Any rows are then read with `next`.
    Statement& run(const QVariantList& values = {});
    bool next();

    qint64 number(int column) const { return m_query.value(column).toLongLong(); }
    QString text(int column) const { return m_query.value(column).toString(); }
    QByteArray bytes(int column) const { return m_query.value(column).toByteArray(); }
    /// The first column of the first row, or a null value if there is no row.
    QVariant single();
    qint64 insertedId() const { return m_query.lastInsertId().toLongLong(); }
    int changedRows() const { return m_query.numRowsAffected(); }

private:
    QSqlQuery m_query;
};

/// A connection to an SQLite file, for the thread that made it. Failures throw RecordError.
class Database {
public:
    explicit Database(const QString& path);

    Statement prepare(const char* sql) const { return {m_database, sql}; }
    /// Runs a statement once, and returns the first column of its first row.
    QVariant run(const char* sql, const QVariantList& values = {}) const {
        return prepare(sql).run(values).single();
    }

private:
    /// Qt keeps its connections in a global list, from which this one goes after its last handle.
    struct Registration {
        QString name;
        ~Registration() { QSqlDatabase::removeDatabase(name); }
    };

    Registration m_registration;
    QSqlDatabase m_database;
};

/// Rolls back unless it is committed. One that only reads sees the file as it was at its first read.
class Transaction {
public:
    enum class Kind : std::uint8_t { Read, Write };

    Transaction(const Database& database, Kind kind);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    const Database& m_database;
    bool m_isCommitted = false;
};

} // namespace sanban
