#pragma once

#include "core/library/game_indexer.h"
#include "core/library/library_file.h"
#include "core/record/monitor.h"

namespace sanban {

/// Changes the library. Each call is one transaction, so a kill, a full disk or a cancellation leaves the
/// library as it was before that call. Failures throw RecordError, as LibraryFile::use does.
class LibraryWriter {
public:
    explicit LibraryWriter(LibraryFile& file) : m_file(file) {}

    /// Puts games into a collection, which is made if need be, and returns how many were new to the library.
    /// A game that is there already joins the collection, and keeps whichever record has more notes.
    int add(const QString& collection, std::span<const IndexedGame> games);
    /// Keeps queries quick. Call it after the last `add` of an import.
    void compact(const Monitor& monitor);
    void renameCollection(const QString& name, const QString& newName);
    /// Its games leave the library, unless another collection has them. Returns how many left.
    int removeCollection(const QString& name, const Monitor& monitor);
    /// Removes every game whose identity is not among these, and returns the identities that remain.
    QSet<QByteArray> keepOnly(const QSet<QByteArray>& identities, const Monitor& monitor);

private:
    template <class Work>
    auto write(const Work& work) {
        m_file.noteWrite();
        return m_file.use(Transaction::Kind::Write, work);
    }

    LibraryFile& m_file;
};

/// Throws RecordError if there is no such collection.
qint64 collectionId(const Database& database, const QString& name);

} // namespace sanban
