#pragma once

#include "core/puzzle/rules.h"
#include "core/search/level.h"

namespace sanban {

/// By level, from 1: the share of its tries in which it solved a puzzle.
using LevelScores = std::array<double, topLevel - 1>;

/// How the levels fared with a puzzle.
struct Difficulty {
    int rating = 0;
    /// The wrong first move that they played most often, if they played any more than once. Otherwise the
    /// `oversightIn` the position.
    std::optional<Move> tempting;
};

/// The rating of an opponent against whom the levels would together be expected to score just that.
int ratingFrom(const Coaching& coaching, const LevelScores& scores);

/// Where a move is so plain that the levels weigh no other, such as the block of a four: the move that looks
/// best to a beginner who has overlooked it.
std::optional<Move> oversightIn(Engine& engine, const State& state);

/// Lets each level try the puzzle, with fixed seeds.
Difficulty measureDifficulty(const PuzzleRules& rules, Engine& engine, const State& state,
                             const Solution& solution);

} // namespace sanban
