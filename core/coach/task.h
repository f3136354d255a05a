#pragma once

#include "core/coach/puzzle.h"

namespace sanban {

/// What an exercise sets: a position, a judge of answers and a reply. Puzzles and retried mistakes differ
/// only in these data.
struct Task {
    /// Whether a legal move is right. It runs on the engine's thread.
    using Judge = std::function<bool(Engine&, const State&, Move, Request)>;

    Record position; ///< The person moves at its head.
    Judge judge;
    /// The computer player that replies until the person has won. With none, one right move solves the task.
    std::optional<std::string> defender;
    std::string mistake; ///< The move to improve on, if that is the task.
    std::string answer;  ///< A right first move, if one is known.
};

Task taskOf(const Game& game, const Puzzle& puzzle);

/// To find a better move than the reviewed one at that node.
Task retryOf(const Game& game, const Record& record, NodeId node);

} // namespace sanban
