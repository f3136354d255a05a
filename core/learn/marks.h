#pragma once

#include "core/game/game.h"
#include "core/game/markup.h"

namespace sanban {

namespace reason {
inline constexpr auto badCell = Reason("bad-cell", "This is not a cell of the board.");
inline constexpr auto badMark =
    Reason("bad-mark", "A mark is an arrow, circle, cross, square, triangle or label, and then its cells.");
} // namespace reason

/// The parts of a text between its commas, without the spaces round them. Empty parts are left out.
std::vector<std::string_view> splitAtCommas(std::string_view text);
std::string_view trimmed(std::string_view text);

/// A cell as the game's moves name it. Throws Error.
int parseCell(const State& state, std::string_view name);

/// Reads marks such as `arrow e5 h5, circle a1 h1, label c3 1`. An arrow may also be written as one move.
/// Throws Error.
std::vector<Markup> parseMarks(const State& state, std::string_view text);

} // namespace sanban
