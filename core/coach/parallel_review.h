#pragma once

#include "core/game/game.h"
#include "core/game/record.h"

namespace sanban {

/// A move of a record, with the position in which it was made.
struct RecordedMove {
    NodeId node = GameTree::root;
    std::shared_ptr<const State> state;
    Move move;
};

/// All the moves of a line that begins at the root, those of an opening rule and forced passes included.
std::vector<RecordedMove> movesOf(const Game& game, const Record& record, const std::vector<NodeId>& line);

/// One for each core, up to a number that keeps a review's memory small.
int reviewThreads();

/// Grades moves side by side, each on one thread, so the grades do not depend on the number of threads.
/// `take` gets each move's index and grade, in any order and on any thread, but one at a time. After a stop
/// it gets no more. Throws what `assess` or `take` throws.
void assessAll(const Game& game, const std::vector<RecordedMove>& moves, int effort, int threads,
               const StopFlag* stop, const std::function<void(std::size_t, const Assessment&)>& take);

} // namespace sanban
