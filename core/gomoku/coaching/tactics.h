#pragma once

#include "core/gomoku/position.h"

// What a teacher would point out on one board.

namespace sanban::gomoku {

/// Stones in line from which their owner can force with one more. Most are an open two (連), which becomes a
/// three, or a closed three (剣先), which becomes a four. Open threes and fours count too.
struct Prospect {
    std::vector<int> stones;  ///< Their cells, in ascending order.
    std::vector<int> cells;   ///< Where the owner can add that stone.
    Shape next = Shape::None; ///< What one more stone makes of them.
    int line = 0;             ///< An index into Grid::directions.
};

std::vector<Prospect> prospectsOf(const Position& position, Side side);

/// The empty cells where two of the side's lines cross, each with a stone near and with room to grow.
std::vector<int> crossingsOf(const Position& position, Side side);

/// What a stone of the side would make on an empty cell, on each line.
Shapes shapesAt(const Position& position, Side side, int cell);

/// The cell, and then the side's stones that would make threes, fours or a five with a stone there.
std::vector<int> stonesBehind(const Position& position, Side side, int cell);

/// Whether a stone stands within two points of a cell, in any direction.
bool hasStoneNear(const Grid& grid, int cell);

/// The cells on which the side could legally make that shape.
std::vector<int> cellsMaking(const Position& position, Side side, Shape shape);

} // namespace sanban::gomoku
