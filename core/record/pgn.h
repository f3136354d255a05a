#pragma once

#include "core/record/cursor.h"
#include "core/record/format.h"

#include <map>

/// PGN as game sites write it for games other than chess: tags, and then a list of points.
namespace sanban::pgn {

/// By name, in lower case.
using Tags = std::map<QString, QString>;

/// The tags of a text's first game, which a few lines of title may precede. Empty if it is not PGN.
Tags tagsOf(QStringView text);
/// How surely a text is PGN, of whichever game.
Fit fit(const Source& source);
std::vector<Span> split(QStringView text, const Monitor& monitor);

/// What differs between the games' PGN.
struct Style {
    QStringList ownTags; ///< Those that the game's reader has made use of, in lower case.
    /// If not, `--`, `black` and `white` are turns in which the players choose their colours.
    bool dashesPass = true;
};

/// Replays one game, from the start and under the options of the reading's record. Throws RecordError or
/// Error.
void read(QStringView text, qsizetype firstLine, const Game& game, const Style& style, Reading& reading);

} // namespace sanban::pgn
