#pragma once

#include "core/game/game.h"

namespace sanban {

/// How hard the coach searches: a multiple of Coaching::reviewNodes.
inline constexpr int usualEffort = 1;
inline constexpr int mostEffort = 10'000;

/// What the engine says of a move and its rivals. The lines that need explaining are legal throughout, and
/// have at least Coaching::linePlies plies unless the game ends.
struct Comparison {
    RankedMove best; ///< The played move itself, if no other is better.
    RankedMove played;
    /// The second best move, if the played one is hard to see and that one would have been a mistake.
    std::optional<RankedMove> runnerUp;
    int effort = usualEffort;
};

/// Searches with a new engine, on one thread and to limits in nodes, so the answer depends on nothing but the
/// arguments. It is the same for symmetric moves and positions. If it is stopped, the answer means nothing.
/// `played` may be a move that stands only in a record. Throws Error if the engine's data cannot be read.
Comparison compare(const Game& game, const State& state, Move played, int effort = usualEffort,
                   const StopFlag* stop = nullptr);

/// An engine reads its line from a hash table, so it may break off anywhere. This carries it on by short
/// searches to Coaching::linePlies, and follows a forced win to the end. `base` gives the stop flag and the
/// size of the hash table.
void lengthen(const Game& game, Engine& engine, const State& state, RankedMove& ranked, const Request& base);

} // namespace sanban
