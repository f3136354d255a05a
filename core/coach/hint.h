#pragma once

#include "core/game/game.h"

namespace sanban {

/// What can be said for a move in any game.
namespace merit {
inline constexpr auto wins = Reason("hint-wins", "This wins the game!");
inline constexpr auto onlyMove = Reason("hint-only-move", "This is your only move.");
} // namespace merit

/// The best move, and what speaks for it.
struct Hint {
    RankedMove best;
    std::optional<Finding> merit; ///< None if the coach finds nothing that it can put into words.
};

/// Searches for the best move within the request's limits, and then briefly for its merit.
Hint findHint(const Game& game, Engine& engine, const State& state, const Request& request);

/// Why a good move beats the moves that a person would be tempted by. It is the positive side of the reason
/// that a review would give for the most tempting move that is worse.
std::optional<Finding> meritOf(const Game& game, Engine& engine, const State& state, const RankedMove& good,
                               const StopFlag* stop = nullptr);

} // namespace sanban
