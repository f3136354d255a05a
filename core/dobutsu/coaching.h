#pragma once

#include "core/dobutsu/position.h"
#include "core/game/assessment.h"
#include "core/search/search.h"

namespace sanban::dobutsu {

/// The coach does not mention a win that is longer than this, because a person could not follow it.
inline constexpr int pliesInSight = 9;

/// See Game::explain. It names the end of the game if that is in sight, then an animal that is lost or not
/// won, and last a loss of room.
std::optional<Finding> explain(const Position& position, const RankedMove& best, const RankedMove& played);

/// The usual start, with the stronger side's chick, elephant or giraffe in the weaker side's hand.
std::vector<std::string> handicaps(Side weaker);

} // namespace sanban::dobutsu
