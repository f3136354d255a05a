#pragma once

#include "core/game/game.h"

// How two scores become a grade. Nothing here searches.

namespace sanban {

/// The least cost of a move of this grade. See Assessment::cost.
constexpr int leastCostOf(Grade grade) {
    constexpr std::array costs{0, 0, 50, 120, 250};
    return costs[static_cast<int>(grade)];
}

} // namespace sanban
