#pragma once

#include "core/othello/engine/node.h"

#include <algorithm>

namespace sanban::othello {

/// Solves the last few empty squares, with no table and no sorting. Each function tells whether the final
/// lead in discs exceeds `alpha`, and fails soft.
template <class Cpu>
class LastEmpties {
public:
    static constexpr int most = 5;

    explicit LastEmpties(std::uint64_t& nodes) : m_nodes(nodes) {}

    /// `moves` are the board's.
    SANBAN_INLINE int solve(const Board& board, Bits moves, int empties, int alpha) {
        const Bits odd = oddQuadrants(board.empties());
        switch (empties) {
        case 0:
            return board.finalLead();
        case 1:
            return solveOne(board.own, std::countr_zero(board.empties()), alpha);
        case 2:
            return solveTwo(board, alpha);
        case 3:
            return solveFew<3>(board, moves, alpha, odd);
        case 4:
            return solveFew<4>(board, moves, alpha, odd);
        default:
            return solveFew<most>(board, moves, alpha, odd);
        }
    }

private:
    static constexpr int noLead = -squareCount - 1;

    SANBAN_INLINE int solveOne(Bits own, int square, int alpha) {
        ++m_nodes;
        const int leadWithSquare = 2 * std::popcount(own) + 2 - squareCount;
        if (const int flipped = lastFlipCount(own, square))
            return leadWithSquare + 2 * flipped;
        const int leadIfUnplayed = leadWithSquare > 0 ? leadWithSquare : leadWithSquare - 2;
        if (leadIfUnplayed <= alpha)
            return leadIfUnplayed;
        const int lost = lastFlipCount(~own, square);
        return lost != 0 ? leadWithSquare - 2 - 2 * lost : leadIfUnplayed;
    }

    SANBAN_INLINE int bestOfTwo(const Board& board, int alpha) {
        const int first = std::countr_zero(board.empties());
        const int second = 63 - std::countl_zero(board.empties());
        const Bits firstFlips = Cpu::flips(board, first);
        const Bits secondFlips = Cpu::flips(board, second);
        int best = noLead;
        if (firstFlips != 0) {
            best = -solveOne(board.other ^ firstFlips, second, -alpha - 1);
            if (best > alpha)
                return best;
        }
        if (secondFlips != 0)
            best = std::max(best, -solveOne(board.other ^ secondFlips, first, -alpha - 1));
        return best;
    }

    SANBAN_INLINE int solveTwo(const Board& board, int alpha) {
        ++m_nodes;
        const int best = bestOfTwo(board, alpha);
        return best != noLead ? best : passWithTwo(board, alpha);
    }

    SANBAN_NO_INLINE int passWithTwo(Board board, int alpha) {
        const int best = bestOfTwo(board.passed(), -alpha - 1);
        return best != noLead ? -best : board.finalLead();
    }

    /// A move into a region with an odd number of empty squares tends to get the last move there.
    template <int empties>
    int solveFew(Board board, Bits moves, int alpha, Bits odd) {
        ++m_nodes;
        if (moves == 0) {
            const Bits replies = Cpu::moves(board.passed());
            return replies == 0 ? board.finalLead()
                                : -solveFew<empties>(board.passed(), replies, -alpha - 1, odd);
        }
        int best = noLead;
        do {
            Bits preferred = (moves & odd) != 0 ? moves & odd : moves;
            if constexpr (empties > 3) {
                preferred = (preferred & cornerSquares) != 0 ? preferred & cornerSquares : preferred;
            }
            const int square = std::countr_zero(preferred);
            moves ^= bitOf(square);
            const Board next = played(board, square, Cpu::flips(board, square));
            if constexpr (empties == 3)
                best = std::max(best, -solveTwo(next, -alpha - 1));
            else
                best = std::max(best, -solveFew<empties - 1>(next, Cpu::moves(next), -alpha - 1,
                                                             odd ^ quadrantOf[square]));
        } while (best <= alpha && moves != 0);
        return best;
    }

    std::uint64_t& m_nodes;
};

} // namespace sanban::othello
