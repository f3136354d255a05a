#pragma once

#include "core/library/library.h"
#include "core/record/record_io.h"

namespace sanban {

struct ImportRequest {
    QStringList paths;  ///< Files, and folders to look through at any depth.
    QString collection; ///< Empty to name it after the paths.
    QString encoding;   ///< See ReadOptions.
};

struct ImportReport {
    QString collection;
    int added = 0;
    int duplicates = 0;   ///< Games that the library had already.
    int failed = 0;       ///< Games that could not be read. A file that could not be read counts as one.
    int skippedFiles = 0; ///< In the folders, with the extension of no record format.
    QStringList errors;   ///< The first of the failures, as translated sentences.
    QStringList warnings; ///< What was not kept or had to be assumed, each told once.
};

/// The name of a lone file or folder, or else of the folder that holds the first.
QString collectionNameFor(const QStringList& paths);

/// Adds every readable game. Games are committed in batches, so whatever ends an import leaves the library
/// whole, and importing the same paths again completes it. Throws RecordError if it is cancelled or the
/// library cannot be written.
ImportReport importGames(Library& library, const RecordIo& io, const NamedOpenings& openings,
                         const ImportRequest& request, const Monitor& monitor = {});

} // namespace sanban
