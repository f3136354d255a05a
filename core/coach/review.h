#pragma once

#include "core/game/game.h"
#include "core/game/record.h"

namespace sanban {

/// The nodes of a line that a review grades: its moves, except forced passes and those that an opening
/// rule or a balanced opening dictates.
std::vector<NodeId> nodesToReview(const Game& game, const Record& record, const std::vector<NodeId>& line);

/// What one side's reviewed moves add up to. Forced moves count only in `forced`.
struct SideSummary {
    std::array<int, gradeIds.size()> grades{}; ///< The number of moves of each Grade.
    int forced = 0;
    int goodFinds = 0; ///< These are among the best moves too.
    std::array<std::optional<int>, phaseIds.size()> accuracyByPhase;
    /// In a game that is won on points: the points lost in all, and in the endgame.
    std::optional<int> loss;
    std::optional<int> endgameLoss;
    bool isEndgameExact = false;
};

/// What the reviewed moves of a line add up to.
struct ReviewSummary {
    std::array<std::optional<int>, 2> accuracy; ///< By side, from 0 to 100.
    /// The mistake by which the side that ends behind last fell behind. If there is none, that side's
    /// costliest mistake, or else the other side's.
    std::optional<NodeId> turningPoint;
    std::vector<NodeId> mistakes;
    std::array<SideSummary, 2> sides;
    /// The few moves that decided the game, in the order played: the turning point, the costliest other
    /// mistakes, and each side's greatest good find.
    std::vector<NodeId> moments;

    static ReviewSummary of(const GameTree& tree, const std::vector<NodeId>& line);
};

/// How accurate a move was, from 0 to 100. None for a forced move. A side's accuracy is the mean of these,
/// in which the unremarkable moves of a hopeless game count for less.
std::optional<double> accuracyOf(const Assessment& review);

} // namespace sanban
