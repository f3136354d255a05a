#pragma once

#include "core/record/format.h"

namespace sanban {

/// Finds the format of a source's bytes or text, decodes it as that format needs, and lets the format find
/// its games. Throws RecordError or Error.
Games findGames(const Source& source, const std::vector<Format>& formats, const Catalog& catalog);

/// Entries that only refuse other programs' JSON and XML, which could otherwise pass for lists of moves.
std::vector<Format> foreignFormats();

} // namespace sanban
