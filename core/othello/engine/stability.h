#pragma once

#include "core/othello/engine/geometry.h"

namespace sanban::othello {

/// The squares whose line in direction `step` has no empty square. `first` and `last` are where lines begin
/// and end.
template <int step>
constexpr Bits fullLines(Bits empties, Bits first, Bits last) {
    Bits up = empties;
    Bits down = empties;
    Bits mayRise = ~first;
    Bits mayFall = ~last;
    for (int effort = step; effort <= 4 * step; effort *= 2) {
        up |= (up << effort) & mayRise;
        down |= (down >> effort) & mayFall;
        mayRise &= mayRise << effort;
        mayFall &= mayFall >> effort;
    }
    return ~(up | down);
}

/// Some of `discs` that can never be turned over: on each line, the line is full, or the disc lies beside the
/// edge or beside a stable disc of its colour.
constexpr Bits stableDiscs(Bits discs, Bits empties) {
    constexpr Bits left = 0x0101010101010101;
    constexpr Bits right = left << 7;
    constexpr Bits top = 0xff;
    constexpr Bits bottom = top << 56;
    constexpr Bits edges = left | right | top | bottom;
    const Bits row = fullLines<1>(empties, left, right) | left | right;
    const Bits column = fullLines<8>(empties, top, bottom) | top | bottom;
    const Bits falling = fullLines<9>(empties, top | left, bottom | right) | edges;
    const Bits rising = fullLines<7>(empties, top | right, bottom | left) | edges;
    Bits stable = discs & row & column & falling & rising;
    for (Bits known = 0; stable != known;) {
        known = stable;
        stable = discs & (row | known << 1 | known >> 1) & (column | known << 8 | known >> 8) &
                 (falling | known << 9 | known >> 9) & (rising | known << 7 | known >> 7);
    }
    return stable;
}

/// A final lead that the side to move cannot exceed. It is worked out only where it may well be `alpha` or
/// less.
SANBAN_INLINE constexpr int leadCeiling(const Board& board, int empties, int alpha) {
    if (alpha < 2 * empties - 8 || squareCount - 2 * std::popcount(board.other) > alpha)
        return squareCount;
    return squareCount - 2 * std::popcount(stableDiscs(board.other, board.empties()));
}

} // namespace sanban::othello
