#pragma once

#include "core/othello/engine/portable_cpu.h"

namespace sanban::othello {

/// Which of the folded weights or rows a board uses: one for each pattern, and one for each side's moves.
using Terms = std::array<int, patternCount + 2>;

inline Terms termsOf(const Board& board, const Folding& folding) {
    const Readings readings = readingsOf(board);
    Terms terms;
    for (int pattern = 0; pattern < patternCount; ++pattern)
        terms[pattern] = patternLayout.offsets[pattern] + readings.of[pattern];
    terms[patternCount] = ownMobilityOffset + mobilityEntry(PortableCpu::moves(board));
    terms[patternCount + 1] = otherMobilityOffset + mobilityEntry(PortableCpu::moves(board.passed()));
    for (int& term : terms)
        term = folding.weightOfEntry[term];
    return terms;
}

} // namespace sanban::othello
