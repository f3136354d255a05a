#pragma once

#include "core/game/game.h"

namespace sanban {

/// Sanban's own Elo scale for one game. Level 1 is 400, and each level stands as far above the one below as
/// their measured match says. It is no federation's rating.
int ratingOfLevel(const Coaching& coaching, int level);

/// The usual Elo update after a game with that score, from 0 to 1. A new player's rating moves faster.
double ratingAfter(double rating, int gamesBefore, int opponentRating, double score);

} // namespace sanban
