#pragma once

#include "core/othello/engine/node.h"

#include <compare>

namespace sanban::othello {

/// The confidence of a search that does not use ProbCut. The lower the confidence, the more ProbCut prunes.
inline constexpr int fullConfidence = 4;

/// How deeply and how selectively a board is searched. A depth equal to the number of empty squares reaches
/// the end of the game, and is the greatest allowed.
struct Effort {
    int depth = 0;
    int confidence = 0;

    constexpr Effort afterMove() const { return {depth - 1, confidence}; }
    constexpr bool covers(Effort other) const {
        return depth >= other.depth && confidence >= other.confidence;
    }
    constexpr bool operator==(const Effort&) const = default;
};

/// Final leads are even, so that a search to the end has no values between the multiples of this.
inline constexpr int leadStep = 2 * discValue;

constexpr int leadAtMost(int value) {
    return value & -leadStep;
}

constexpr int leadAtLeast(int value) {
    return -leadAtMost(-value);
}

} // namespace sanban::othello
