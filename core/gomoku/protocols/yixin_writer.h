#pragma once

#include "core/gomoku/position.h"
#include "core/search/search.h"

// What Sanban says as an engine in Yixin's extension of Gomocup. Each function gives lines without the last
// line end.
namespace sanban::gomoku {

/// `x,y` from the top left.
std::string gomocupPoint(Move move, int size);

/// For each of the report's moves, the detailed lines from `INFO PV n` to `INFO PV DONE`.
std::string yixinDetails(const Report& report, int size, std::chrono::milliseconds time);
/// The same for a person who reads Yixin-Board's log, with the points named as that program draws them.
std::string yixinMessages(const Report& report, int size);
/// The answer to `yxshowforbid`: the points that are fouls for the side to move.
std::string yixinFouls(const Position& position);

} // namespace sanban::gomoku
