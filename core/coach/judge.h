#pragma once

#include "core/coach/comparison.h"
#include "core/coach/grading.h"

namespace sanban {

/// Grades a move, and explains it if it is bad or a good find. See `compare` for the arguments.
Assessment assess(const Game& game, const State& state, Move played, int effort = usualEffort,
                  const StopFlag* stop = nullptr);
/// The same, from searches that are already made.
Assessment assess(const Game& game, const State& state, const Comparison& comparison);
/// The same at the usual effort, for a task on an engine's thread. Only the stop flag of `base` is used: what
/// the engine remembers would change the grade.
Assessment assess(const Game& game, Engine& engine, const State& state, Move played, const Request& base);

/// The winning line that begins with a move, as puzzles of this game understand winning. Empty if there is
/// none.
std::vector<Move> winAfter(const Game& game, Engine& engine, const State& state, Move move, Request base);

} // namespace sanban
