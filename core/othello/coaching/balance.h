#pragma once

#include "core/othello/coaching/line.h"

namespace sanban::othello {

/// How well a line goes for the mover, by what a teacher counts: safe moves, walls, corners, the squares
/// beside empty corners, and stable discs. It uses neither the engine nor the final count. A corner is worth
/// about 1.
double balanceOf(const Line& line);

} // namespace sanban::othello
