#pragma once

#include "core/game/game.h"

namespace sanban {

/// A move and what comes of it, to be played out on the board.
struct Sequel {
    std::vector<Move> line; ///< It begins with that move, and is legal throughout.
    std::optional<Finding> finding;

    std::vector<int> cells() const { return finding ? finding->cells : std::vector<int>(); }
};

// A stored review comes from a file, which may say anything, so these lines stop before any illegal move.

/// The move that was reviewed, and how the opponent punishes it.
Sequel punishmentOf(const State& before, Move played, const Assessment& review);
/// The best move, and what follows it.
Sequel bestLineOf(const State& before, const Assessment& review);

/// Searches for what comes of a legal move: its punishment and the reason if it is bad, and otherwise the
/// next few moves of best play.
Sequel findSequel(const Game& game, Engine& engine, const State& before, Move move, Request base);

} // namespace sanban
