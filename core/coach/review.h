#pragma once

#include "core/game/game.h"
#include "core/game/record.h"

namespace sanban {

/// The nodes of a line that a review grades: its moves, except forced passes and those that an opening
/// rule dictates.
std::vector<NodeId> nodesToReview(const Game& game, const Record& record, const std::vector<NodeId>& line);

/// What the reviewed moves of a line add up to.
struct ReviewSummary {
    std::array<std::optional<int>, 2> accuracy; ///< By side, from 0 to 100.
    std::optional<NodeId> turningPoint;         ///< The costliest mistake.
    std::vector<NodeId> mistakes;

    static ReviewSummary of(const GameTree& tree, const std::vector<NodeId>& line);
};

} // namespace sanban
