#pragma once

#include "core/game/match.h"

#include <array>

namespace sanban {

/// Pairs of games, each from one opening with both colours, as one player saw them (a pentanomial tally). An
/// opening that favours one colour then cancels out, where single games would count it as noise.
struct Pairs {
    /// How many pairs brought 0, ½, 1, 1½ and 2 points.
    std::array<int, 5> counts{};

    /// Takes the match's tally after each of its games, in order, and counts a pair after every second one.
    void update(const Tally& tally);

    int total() const;
    /// From 0 to 1, and a half when there are no pairs.
    double score() const;
    /// The score's 95% interval. As in Tally, two wins and two losses are added first, here as two pairs.
    Interval interval() const;
};

/// A sequential probability ratio test of whether a player is `elo1` stronger than its opponent, rather than
/// only `elo0`. Each of the two wrong answers has a chance of about 5%.
struct Sprt {
    enum class Result : std::uint8_t { Undecided, AcceptElo0, AcceptElo1 };

    double elo0 = 0;
    double elo1 = 0; ///< Greater than `elo0`.

    /// The test ends when the log-likelihood ratio is this far from 0.
    static double bound();

    /// The generalised ratio, in its normal approximation. Above 0 it speaks for `elo1`.
    double logLikelihoodRatio(const Pairs& pairs) const;
    Result resultOf(const Pairs& pairs) const;
};

} // namespace sanban
