#pragma once

#include "core/puzzle/rules.h"

namespace sanban {

/// Fewer would let a guess do too well.
inline constexpr int fewestChoices = 3;

/// Whether there are enough first moves, and every one but the solution's is proved wrong.
bool isOnlyMove(const PuzzleRules& rules, Engine& engine, const State& state, std::string_view theme,
                Move right);

/// Whether each of the solver's moves in a legal line is proved right, and the last one solves the task.
bool isProved(const PuzzleRules& rules, Engine& engine, const State& state, std::string_view theme,
              const std::vector<Move>& line);

/// Proves a listed puzzle again. Returns what is wrong with it, or nothing. Throws Error if it has an unknown
/// theme or an illegal move.
std::string faultOf(const PuzzleRules& rules, Engine& engine, const Puzzle& puzzle);

} // namespace sanban
