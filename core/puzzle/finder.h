#pragma once

#include "core/puzzle/rules.h"

namespace sanban {

struct PuzzleOrder {
    int count = 0;     ///< Without the retired ones. Each batch's share is rounded up.
    int mostGames = 0; ///< The search gives up after so many, with the rare batches short.
    std::uint64_t seed = 1;
    /// Won positions that must be in the list. Those that make good puzzles are part of the count, and the
    /// rest are retired.
    std::vector<std::string> keptBoards;
};

/// Finds, proves and rates puzzles in games between the levels. Each has only one right first move and a
/// wrong one that tempts the levels, and no two share a position. They come easiest first, and sparsest first
/// among equals. The same order gives the same list. Throws Error if a kept board is not won.
std::vector<Puzzle> findPuzzles(const PuzzleRules& rules, const PuzzleOrder& order,
                                const std::function<void(const Puzzle&, int games)>& found = {});

} // namespace sanban
