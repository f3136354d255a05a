#include "core/search/level.h"

#include "core/search/score.h"

#include <limits>

namespace sanban {

Request Level::shape(Request request) const {
    request.goal = Goal::Repeat;
    request.limits.depth = depth;
    request.limits.nodes = nodes;
    request.limits.threads = 1;
    request.lines = noise > 0 ? allMoves : 1;
    return request;
}

Move Level::choose(const Report& report, const std::function<int(Move)>& piecesWon, Random& random) const {
    // Near the end of the game, scores differ only by a few plies, and noise would hide that difference: the
    // loser would stop defending and the winner would not finish. So play the best move, unless the level's
    // noise is large enough to overlook a win altogether.
    if (const int top = report.moves.front().score.value;
        isLosing(top) || (isWinning(top) && noise < maxEvaluation))
        return report.moves.front().move;
    Move best;
    int bestValue = std::numeric_limits<int>::min();
    for (const RankedMove& ranked : report.moves) {
        const int value =
            ranked.score.value + random.below(noise + 1) + (greed > 0 ? greed * piecesWon(ranked.move) : 0);
        if (value > bestValue) {
            bestValue = value;
            best = ranked.move;
        }
    }
    return best;
}

Request atFullStrength(Request request) {
    request.goal = Goal::Play;
    if (request.limits.time.count() == 0) {
        request.limits.time = std::chrono::seconds(1);
        // A limit of nodes that the caller gave stays a hard one.
        if (request.limits.nodes == 0)
            request.limitsAreAverages = true;
    }
    return request;
}

std::string levelId(int level) {
    return "level" + std::to_string(level);
}

std::optional<int> levelOf(std::string_view player) {
    for (int level = 1; level <= topLevel; ++level) {
        if (player == levelId(level))
            return level;
    }
    return std::nullopt;
}

} // namespace sanban
