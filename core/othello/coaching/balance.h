#pragma once

#include "core/othello/coaching/line.h"

namespace sanban::othello {

/// How well a line goes for the mover, by what a teacher counts: moves, walls, corners, stable discs and odd
/// regions. It uses neither the engine nor the final count. The difference between two lines from one board
/// is the log-odds that the first is the better.
double balanceOf(const Line& line);

} // namespace sanban::othello
