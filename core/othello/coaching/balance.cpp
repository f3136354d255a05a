#include "core/othello/coaching/balance.h"

#include <algorithm>
#include <cmath>

namespace sanban::othello {
namespace {

struct Weights {
    double moves;             ///< Of the side to move. The first few matter most, so it is their square root.
    double safeReplies;       ///< Likewise the safe moves that the other side has waiting.
    double potentialMobility; ///< An empty square beside the other side's discs.
    double frontier;
    double stableInside;
    double stableOnEdge;
    double corner;
    double cornerInReach;
    double ownOddRegion; ///< One that the other side cannot enter.
    double lastMoves;    ///< As `moves`, on the last board alone.
};

// These were fitted by logistic regression to the engine's choice in 3,754 pairs of lines, from games between
// levels 3 to 6.
constexpr Weights midgameWeights{3.43, 2.8, 0.21, 0.48, 0.34, 0.13, 0.4, 0.56, 0.58, -0.13};
constexpr Weights endgameWeights{2.03, 1.56, 0.03, 0.04, 0.24, 0.04, 0.18, 0.16, 0.74, 0.42};
constexpr int emptiesOfEndgame = 20;

double rootOfCount(Bits squares) {
    return std::sqrt(std::popcount(squares));
}

/// For the side to move.
double mobilityOf(const Board& board, const Weights& weights) {
    const auto beside = [&](Bits discs) { return std::popcount(grown(discs) & board.empties()); };
    const auto frontier = [&](Bits discs) { return std::popcount(frontierOf(discs, board)); };
    return weights.moves * rootOfCount(board.moves()) -
           weights.safeReplies * rootOfCount(safeMovesOf(board.passed())) +
           weights.potentialMobility * (beside(board.other) - beside(board.own)) +
           weights.frontier * (frontier(board.other) - frontier(board.own));
}

double groundOf(const Line& line, int ply, Role role, const Weights& weights) {
    constexpr int largestRegion = 5;
    const Board board = Line::roleAt(ply) == role ? line.boardAt(ply) : line.boardAt(ply).passed();
    const Bits stable = line.stableAt(ply, role);
    double ground = weights.stableInside * std::popcount(stable & ~edgeSquares) +
                    weights.stableOnEdge * std::popcount(stable & edgeSquares) +
                    weights.lastMoves * rootOfCount(board.moves());
    for (const Corner& corner : corners) {
        if (holds(board.own, corner.square))
            ground += weights.corner;
        else if (holds(board.moves(), corner.square))
            ground += weights.cornerInReach;
    }
    for (const Bits region : regionsOf(board)) {
        const int size = std::popcount(region);
        if (size % 2 == 1 && size <= largestRegion && (board.moves() & region) != 0 &&
            (board.passed().moves() & region) == 0)
            ground += weights.ownOddRegion;
    }
    return ground;
}

} // namespace

double balanceOf(const Line& line) {
    const Weights& weights = line.empties() > emptiesOfEndgame ? midgameWeights : endgameWeights;
    const int last = std::clamp(line.empties() - 4, 2, pliesInSight) / 2 * 2;
    // In the last few squares everyone is short of moves.
    const int turns = std::min(last, line.empties() - 6);
    double mobility = 0;
    for (int ply = 1; ply <= turns; ++ply)
        mobility +=
            (Line::roleAt(ply) == Role::Mover ? 1 : -1) * mobilityOf(line.boardAt(ply), weights) / turns;
    return mobility + groundOf(line, last, Role::Mover, weights) -
           groundOf(line, last, Role::Opponent, weights);
}

} // namespace sanban::othello
