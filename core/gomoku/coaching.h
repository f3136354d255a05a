#pragma once

#include "core/game/assessment.h"
#include "core/gomoku/position.h"
#include "core/search/search.h"

namespace sanban::gomoku {

/// See Game::explain. It looks for an oversight, then for a forced win that was missed or allowed, and last
/// for a fault of attack, defence or shape. It never uses the scores to tell which move is the worse.
std::optional<Finding> explain(const Position& position, const RankedMove& best, const RankedMove& played);

/// One to four stones for the weaker side, round the centre.
std::vector<std::string> handicaps(const Rules& rules, Side weaker);

} // namespace sanban::gomoku
