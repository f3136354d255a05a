#pragma once

#include "core/othello/board.h"
#include "core/rules/symmetry.h"

#include <bit>

namespace sanban::othello {

constexpr int transformedSquare(int square, Symmetry symmetry) {
    return transformedCell(square, symmetry, 8, 8);
}

inline Board transformed(const Board& board, Symmetry symmetry) {
    const auto moved = [symmetry](Bits discs) {
        Bits image = 0;
        for (; discs != 0; discs &= discs - 1)
            image |= bitOf(transformedSquare(std::countr_zero(discs), symmetry));
        return image;
    };
    return {moved(board.own), moved(board.other)};
}

} // namespace sanban::othello
