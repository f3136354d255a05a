#include "core/othello/coaching/terms.h"

namespace sanban::othello {

std::vector<int> cellsOf(Bits squares) {
    std::vector<int> cells;
    for (const int square : SquaresOf(squares))
        cells.push_back(square);
    return cells;
}

Bits safeMovesOf(const Board& board) {
    Bits safe = board.moves();
    const Bits lostAlready = board.passed().moves();
    for (const Corner& corner : corners) {
        if (!holds(board.empties(), corner.square))
            continue;
        safe &= ~bitOf(corner.xSquare);
        for (const int square : SquaresOf(safe)) {
            if (holds(board.after(square).moves() & ~lostAlready, corner.square))
                safe &= ~bitOf(square);
        }
    }
    return safe;
}

int opennessOf(const Board& board, int square) {
    return std::popcount(grown(board.flips(square)) & board.empties() & ~bitOf(square));
}

std::vector<Bits> regionsOf(const Board& board) {
    std::vector<Bits> regions;
    for (Bits left = board.empties(); left != 0; left &= ~regions.back()) {
        Bits region = bitOf(std::countr_zero(left));
        while ((grown(region) & left) != region)
            region = grown(region) & left;
        regions.push_back(region);
    }
    return regions;
}

} // namespace sanban::othello
