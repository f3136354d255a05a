#pragma once

#include "core/coach/puzzle.h"
#include "core/game/markup.h"

namespace sanban {

/// What a task has to say to a wrong try.
struct Feedback {
    int remark = -1;              ///< The task's own number for its words, or -1 if it has none.
    std::vector<Move> refutation; ///< A line to play out, which begins with the try. It may be empty.
    std::vector<Markup> markup;   ///< For the end of that line.
    std::optional<Finding> why;   ///< The words of a task that has no numbered ones.
    bool isExcused = false;       ///< The try is not what was asked for, but it is not proved bad either.
};

/// What an exercise sets: a position, a judge of answers and a reply. Lessons, puzzles and retried mistakes
/// differ only in these data.
struct Task {
    /// Whether a legal move is right. It runs on the engine's thread.
    using Judge = std::function<bool(Engine&, const State&, Move, Request)>;
    /// Answers a wrong or illegal try that comes after `step` right ones. It runs on the engine's thread.
    using Critic = std::function<Feedback(Engine&, const State&, Move, int step, Request)>;
    /// A right line that begins with a legal move, or none if the move is wrong. It runs on the engine's
    /// thread.
    using Prover = std::function<std::vector<Move>(Engine&, const State&, Move, int step, Request)>;

    Record position;     ///< The person moves at its head.
    Judge judge;         ///< One move that it accepts solves the task.
    std::string mistake; ///< The move to improve on, if that is the task.
    std::string answer;  ///< A right first move, if one is known.
    /// If there are any, these right lines replace the judge: the opponent follows them, and
    /// the end of one solves the task. They hold both sides' moves, without forced passes.
    std::vector<std::vector<Move>> lines;
    Critic critic; ///< A task need not have one.
    Prover prover; ///< Adds to the lines when a move leaves them. Without it, such a move is wrong.
};

/// The different moves with which the lines go on after `played`.
std::vector<Move> continuationsOf(const std::vector<std::vector<Move>>& lines,
                                  const std::vector<Move>& played);

/// To find a better move than a puzzle's blunder.
Task retryOf(const Game& game, const Puzzle& puzzle);

/// To find a better move than the reviewed one at that node.
Task retryOf(const Game& game, const Record& record, NodeId node);

} // namespace sanban
