#include "core/othello/coaching/balance.h"

#include <algorithm>
#include <cmath>

namespace sanban::othello {
namespace {

/// For the side to move. The first few safe moves matter most. Empty squares beside the other side's discs
/// are the moves of the future.
double mobilityOf(const Board& board) {
    const auto beside = [&](Bits discs) { return std::popcount(grown(discs) & board.empties()); };
    return 3.5 * std::sqrt(std::popcount(safeMovesOf(board))) +
           0.4 * (beside(board.other) - beside(board.own));
}

double groundOf(const Line& line, int ply, Role role) {
    const Board board = Line::roleAt(ply) == role ? line.boardAt(ply) : line.boardAt(ply).passed();
    double ground = 0.12 * std::popcount(line.stableAt(ply, role));
    for (const Corner& corner : corners) {
        if (holds(board.own, corner.square))
            ground += 1;
        else if (holds(board.moves(), corner.square))
            ground += 0.7;
        if (holds(board.empties(), corner.square))
            ground -= 0.4 * std::popcount(board.own & (corner.cSquares | bitOf(corner.xSquare)));
    }
    return ground;
}

} // namespace

double balanceOf(const Line& line) {
    const int last = std::clamp(line.empties() - 4, 2, pliesInSight) / 2 * 2;
    // In the last few squares everyone is short of moves.
    const int turns = std::min(last, line.empties() - 6);
    double mobility = 0;
    for (int ply = 1; ply <= turns; ++ply)
        mobility += (Line::roleAt(ply) == Role::Mover ? 1 : -1) * mobilityOf(line.boardAt(ply)) / turns;
    return mobility + groundOf(line, last, Role::Mover) - groundOf(line, last, Role::Opponent);
}

} // namespace sanban::othello
