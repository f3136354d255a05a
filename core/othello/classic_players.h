#pragma once

#include "core/othello/position.h"
#include "core/search/random.h"

namespace sanban::othello {

/// The move that flips most discs.
Move greedyMove(const Position& position, Random& random);

/// The move on the best class of square, and among those the one that flips most discs.
Move priorityMove(const Position& position, Random& random);

} // namespace sanban::othello
