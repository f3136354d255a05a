#pragma once

#include "core/library/database.h"
#include "core/record/files.h"

#include <memory>

namespace sanban {

namespace reason {
inline constexpr auto librarySetAside = Reason("library-set-aside", "The damaged library was set aside.");
} // namespace reason

/// The library's SQLite file: its schema, and what happens when it is damaged. For one thread.
class LibraryFile {
public:
    static constexpr int schemaVersion = 1;

    /// The file is opened, and made if need be, at its first use.
    explicit LibraryFile(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }

    /// Runs `work(database)` in a transaction, and returns its result. Throws RecordError. If the file proves
    /// damaged it is set aside, the reason is `librarySetAside`, and the next call begins an empty one.
    template <class Work>
    auto use(Transaction::Kind kind, const Work& work) {
        try {
            const Database& opened = open();
            Transaction transaction(opened, kind);
            auto result = work(opened);
            transaction.commit();
            return result;
        } catch (const RecordError& error) {
            if (error.reason() == reason::damagedLibrary)
                throw setAside();
            throw error.at(QDir::toNativeSeparators(m_path));
        }
    }

    /// Inside `use`. It differs from the last call's if anything may have been written since.
    std::pair<int, qint64> revision() const;
    void noteWrite() { ++m_ownChanges; }

private:
    const Database& open();
    RecordError setAside();

    QString m_path;
    std::unique_ptr<Database> m_database;
    int m_ownChanges = 0;
};

} // namespace sanban
