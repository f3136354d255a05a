#pragma once

#include "core/search/search.h"

// The scale of Score::value, which all engines, the levels and the coach share.
//
// A search that sees the end of the game gives `winIn` or `lossIn` of the plies to it, so that a faster win
// and a longer defence score higher. Such a value is decisive. A draw is 0. Every other value is in the
// engine's own unit and lies within `maxEvaluation` of 0. That includes the final lead in a game that is won
// on points.
//
// A decisive value is not a proof, because a selective search may have missed a defence. Only a verdict is.

namespace sanban {

/// Greater than any value that a move can have.
inline constexpr int winValue = 30'000;
/// The greatest value that is not decisive.
inline constexpr int maxEvaluation = winValue / 2;

constexpr int winIn(int plies) {
    return winValue - plies;
}

constexpr int lossIn(int plies) {
    return plies - winValue;
}

constexpr bool isWinning(int value) {
    return value > maxEvaluation;
}

constexpr bool isLosing(int value) {
    return value < -maxEvaluation;
}

constexpr bool isDecisive(int value) {
    return isWinning(value) || isLosing(value);
}

/// The plies to the end of the game. The value must be decisive.
constexpr int pliesToEnd(int value) {
    return winValue - (value < 0 ? -value : value);
}

/// The plies to the end of the game, the move itself included, if the score is of a win or a loss that knows
/// them.
constexpr std::optional<int> pliesOf(const Score& score) {
    return isDecisive(score.value) ? std::optional(score.plies.value_or(pliesToEnd(score.value)))
                                   : std::nullopt;
}

/// The value of a game that ends with this verdict after that many plies.
constexpr int valueOfVerdict(Verdict verdict, int plies) {
    return verdict == Verdict::Win ? winIn(plies) : verdict == Verdict::Loss ? lossIn(plies) : 0;
}

/// The score of a move that is proved to end the game after that many plies, itself included.
constexpr Score provenScore(Verdict verdict, int plies) {
    return {valueOfVerdict(verdict, plies), verdict, verdict == Verdict::Draw ? 0 : plies};
}

} // namespace sanban
