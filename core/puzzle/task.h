#pragma once

#include "core/coach/task.h"
#include "core/puzzle/rules.h"

namespace sanban {

/// The opponent follows the puzzle's line. A move that leaves it is put to the rules, and is answered by a
/// new line or by its refutation. A blunder of the person's own is solved by any good move. Throws Error if a
/// listed puzzle's line is illegal.
Task taskOf(const std::shared_ptr<const PuzzleRules>& rules, const Puzzle& puzzle);

/// The puzzle's position, with its solution as the main line and the tempting move or the blunder as a
/// variation.
Record studyRecordOf(const Game& game, const Puzzle& puzzle);

/// The right move's cell among up to two others where a move looks as good, in the order of the board. For a
/// piece that moves, only the cell that it stands on.
std::vector<int> cellsToLookAt(const State& state, Move right, std::optional<Move> tempting);

} // namespace sanban
