#pragma once

#include "core/gomoku/engine/board.h"
#include "core/gomoku/training/self_play.h"

namespace sanban::gomoku::large {

/// A position as the large network sees it, with what a search and the rest of its game said of it.
struct Sample {
    struct Point {
        std::uint16_t point;
        std::array<PointShapes, 2> shapes; ///< The moving side's first.
    };

    /// `best` may be noPoint.
    static Sample of(const Board& board, int best, float chance);

    std::array<Style, 2> styles{}; ///< The moving side's first.
    std::vector<Point> points;     ///< The active ones: the empty points, and then the stones.
    int emptyCount = 0;
    std::array<int, 2> recent{};
    int chosen = -1;    ///< Among the points, if any.
    float chance = 0.5; ///< That the moving side wins.
};

/// Appends those of the game's positions that a search would evaluate. Their chances are TD(λ) targets. The
/// evaluation must be for the game's rule set.
void addSamples(const TrainingGame& game, const Evaluation& evaluation, std::vector<Sample>& samples);

} // namespace sanban::gomoku::large
