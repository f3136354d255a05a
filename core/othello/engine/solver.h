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
        if (const int ceiling = leadCeiling(board, empties, alpha); ceiling <= alpha)
            return ceiling;
        return empties <= LastEmpties<Cpu>::most ? m_last.solve(board, empties, alpha)
                                                 : solveSorted(board, empties, alpha);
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
    static constexpr int cacheBits = 12;

    struct CacheEntry {
        Board board;
        std::int8_t lower = -squareCount;
        std::int8_t upper = squareCount;
    };

    int solveSorted(const Board& board, int empties, int alpha) {
        ++m_nodes;
        CacheEntry& cached =
            m_cache[(board.own * 0x9e3779b97f4a7c15 + board.other * 0xbf58476d1ce4e5b9) >> (64 - cacheBits)];
        const Bits moves = Cpu::moves(board);
        if (cached.board == board && (cached.lower > alpha || cached.upper <= alpha))
            return cached.lower > alpha ? cached.lower : cached.upper;
        if (moves == 0)
            return Cpu::moves(board.passed()) == 0 ? board.finalLead()
                                                   : -solve(board.passed(), empties, -alpha - 1);

        // Fastest first: the fewer the replies, the smaller the proof.
        std::array<Board, squareCount / 2> children;
        std::array<int, squareCount / 2> keys;
        const Bits odd = oddQuadrants(board.empties());
        int count = 0;
        for (const int square : SquaresOf(moves)) {
            const Board child = played(board, square, Cpu::flips(board, square));
            const Bits replies = Cpu::moves(child);
            const int cost = 4 * std::popcount(replies) + 4 * std::popcount(replies & cornerSquares) -
                             3 * static_cast<int>(odd >> square & 1) -
                             3 * static_cast<int>(cornerSquares >> square & 1);
            children[count] = child;
            keys[count] = cost * squareCount + count;
            ++count;
        }
        int best = -squareCount;
        for (int left = count; left > 0 && best <= alpha; --left) {
            int least = keys[0];
            for (int index = 1; index < count; ++index)
                least = std::min(least, keys[index]);
            const int index = least & (squareCount - 1);
            keys[index] = std::numeric_limits<int>::max();
            best = std::max(best, -solve(children[index], empties - 1, -alpha - 1));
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
