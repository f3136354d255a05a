#pragma once

#include "core/othello/engine/geometry.h"

#include <vector>

// The terms in which Othello is taught, as tests on a board.

namespace sanban::othello {

struct Corner {
    int square;
    int xSquare;   ///< Its diagonal neighbour.
    Bits cSquares; ///< Its two neighbours on the edges.
};

/// In the order that handicaps give them: a1, h8, h1, a8.
inline constexpr std::array<Corner, 4> corners{{{0, 9, bitOf(1) | bitOf(8)},
                                                {63, 54, bitOf(62) | bitOf(55)},
                                                {7, 14, bitOf(6) | bitOf(15)},
                                                {56, 49, bitOf(48) | bitOf(57)}}};

/// The eight squares from one corner to the next.
struct Edge {
    int first;
    int step;

    constexpr int at(int place) const { return first + place * step; }
    constexpr Edge reversed() const { return {at(7), -step}; }
    /// The squares from one place to another, both included.
    constexpr Bits squares(int from = 0, int to = 7) const {
        Bits bits = 0;
        for (int place = from; place <= to; ++place)
            bits |= bitOf(at(place));
        return bits;
    }
};

inline constexpr std::array<Edge, 4> edges{{{0, 1}, {56, 1}, {0, 8}, {7, 8}}};
inline constexpr Bits edgeSquares = 0xff818181818181ff;

constexpr bool holds(Bits squares, int square) {
    return (squares & bitOf(square)) != 0;
}

std::vector<int> cellsOf(Bits squares);

/// Those of the discs that lie beside an empty square. A row of them is a wall.
inline Bits frontierOf(Bits discs, const Board& board) {
    return discs & grown(board.empties());
}

/// The moves that neither lie on the X-square of an empty corner nor give the opponent a new corner to take.
Bits safeMovesOf(const Board& board);

/// The number of empty squares beside the discs that a move turns over. A quiet move has next to none.
int opennessOf(const Board& board, int square);

/// The groups of empty squares that touch each other.
std::vector<Bits> regionsOf(const Board& board);

} // namespace sanban::othello
