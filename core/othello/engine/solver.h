#pragma once

#include "core/othello/engine/last_empties.h"
#include "core/othello/engine/stability.h"

#include <limits>
#include <vector>

namespace sanban::othello {

/// Solves endgames that are too small to gain from the shared hash table or the evaluation. Leads are in
/// discs.
template <class Cpu>
class Solver {
public:
    explicit Solver(std::uint64_t& nodes) : m_nodes(nodes), m_last(nodes), m_cache(1 << cacheBits) {}

    /// Tells whether the final lead exceeds `alpha`, and fails soft.
    int solve(const Board& board, int empties, int alpha) {
        return solve(board, Cpu::moves(board), empties, alpha);
    }

    /// The final lead if it lies between the bounds, or else a bound beyond them.
    int solveBetween(const Board& board, int alpha, int beta) {
        const int empties = std::popcount(board.empties());
        if (beta - alpha <= 2 && alpha % 2 == 0)
            return solve(board, empties, alpha);
        int lower = -squareCount;
        int upper = squareCount;
        while (lower < upper && lower < beta && upper > alpha) {
            const int probe = (std::max(lower, alpha) + std::min(upper, beta) - 1) >> 1;
            const int lead = solve(board, empties, probe);
            (lead > probe ? lower : upper) = lead;
        }
        return lower >= beta ? lower : upper;
    }

private:
    static constexpr int cacheBits = 14;

    /// It has no initial values, because clearing an array of them at every node is slow.
    struct Child {
        Bits flips;
        Bits replies;
        int key;
    };

    struct CacheEntry {
        Board board;
        std::int8_t lower = -squareCount;
        std::int8_t upper = squareCount;
    };

    /// `moves` are the board's. Sorting has already found them.
    SANBAN_INLINE int solve(const Board& board, Bits moves, int empties, int alpha) {
        if (const int ceiling = leadCeiling(board, empties, alpha); ceiling <= alpha)
            return ceiling;
        return empties <= LastEmpties<Cpu>::most ? m_last.solve(board, moves, empties, alpha)
                                                 : solveSorted(board, moves, empties, alpha);
    }

    int solveSorted(const Board& board, Bits moves, int empties, int alpha) {
        ++m_nodes;
        CacheEntry& cached =
            m_cache[(board.own * 0x9e3779b97f4a7c15 + board.other * 0xbf58476d1ce4e5b9) >> (64 - cacheBits)];
        if (cached.board == board && (cached.lower > alpha || cached.upper <= alpha))
            return cached.lower > alpha ? cached.lower : cached.upper;
        if (moves == 0)
            return Cpu::moves(board.passed()) == 0 ? board.finalLead()
                                                   : -solve(board.passed(), empties, -alpha - 1);

        // Fastest first: the fewer the replies, the smaller the proof. A key is a cost followed by a square.
        std::array<Child, squareCount> children;
        const Bits odd = oddQuadrants(board.empties());
        int least = std::numeric_limits<int>::max();
        for (const int square : SquaresOf(moves)) {
            const Bits flips = Cpu::flips(board, square);
            const Bits replies = Cpu::moves(played(board, square, flips));
            const int cost = 24 * std::popcount(replies) + 6 * std::popcount(replies & cornerSquares) -
                             4 * static_cast<int>(odd >> square & 1) -
                             3 * static_cast<int>(cornerSquares >> square & 1);
            children[square] = {flips, replies, cost * squareCount + square};
            least = std::min(least, children[square].key);
        }
        int best = -squareCount;
        // The first move usually settles it, so the rest are not sorted beforehand.
        for (;;) {
            const int square = least & (squareCount - 1);
            const Child& child = children[square];
            best = std::max(
                best, -solve(played(board, square, child.flips), child.replies, empties - 1, -alpha - 1));
            moves ^= bitOf(square);
            if (best > alpha || moves == 0)
                break;
            least = std::numeric_limits<int>::max();
            for (const int other : SquaresOf(moves))
                least = std::min(least, children[other].key);
        }
        if (cached.board != board)
            cached = {board};
        (best > alpha ? cached.lower : cached.upper) = static_cast<std::int8_t>(best);
        return best;
    }

    std::uint64_t& m_nodes;
    LastEmpties<Cpu> m_last;
    std::vector<CacheEntry> m_cache;
};

} // namespace sanban::othello
