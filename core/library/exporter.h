#pragma once

#include "core/library/library.h"
#include "core/record/record_io.h"

namespace sanban {

/// Writes the games of a search, and returns what their format could not hold, as translated phrases.
///
/// If `path` is a folder, each game becomes a `.sanban` file there, which loses nothing and replaces no file.
/// Otherwise they all go into one file, in the format of its extension. Throws RecordError.
QStringList exportGames(Library& library, const RecordIo& io, const FoundGames& games, const QString& path,
                        const Monitor& monitor = {});

} // namespace sanban
