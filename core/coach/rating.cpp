#include "core/coach/rating.h"

#include "core/game/match.h"

#include <algorithm>
#include <cmath>

namespace sanban {

int ratingOfLevel(const Coaching& coaching, int level) {
    double rating = 400;
    for (int step = 0; step < level - 1; ++step)
        rating += eloOf(coaching.ladder[step] / 100.0);
    return 10 * static_cast<int>(std::lround(rating / 10));
}

double ratingAfter(double rating, int gamesBefore, int opponentRating, double score) {
    constexpr double lowest = 100;
    // The levels are some 200 points apart, and Auto climbs one a game, so the first steps must be as large.
    const double kFactor = std::max(32.0, 320.0 - 24 * gamesBefore);
    const double expected = 1 / (1 + std::pow(10, (opponentRating - rating) / 400));
    return std::max(lowest, rating + kFactor * (score - expected));
}

} // namespace sanban
