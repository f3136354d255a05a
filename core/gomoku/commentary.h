#pragma once

#include "core/gomoku/referee.h"

namespace sanban::gomoku {

/// The cells of every row that wins for the side.
std::vector<int> winningCells(const Grid& grid, const Rules& rules, Side side);

/// The side's stones on the lines that make a foul of a point.
std::vector<int> cellsBehindFoul(const Grid& grid, int point, Side side, const Shapes& shapes, Foul foul);

/// The names of the shapes that a side has just made, as players call them.
std::vector<Reason> remarksOn(Grid grid, const Rules& rules, Side side, const Shapes& shapes);

/// Every four and three on the board, the fours first.
std::vector<Threat> threatsOn(Grid grid, const Rules& rules);

} // namespace sanban::gomoku
