#pragma once

#include "core/game/game.h"

namespace sanban {

/// A reply that would win the game at once.
struct Danger {
    Move reply;
    Reason ending;
    std::vector<int> decisive; ///< The cells that would end the game.
};

/// How a legal move would lose at once, if some other move would not. A loss on points is no oversight, and
/// does not count.
std::optional<Danger> avoidableDanger(const State& state, Move move);

/// Whether there is any move but this one that does not lose at once.
bool hasSafeAlternative(const State& state, Move move);

} // namespace sanban
