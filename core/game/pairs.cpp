#include "core/game/pairs.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sanban {
namespace {

constexpr double errorRate = 0.05;

int halfPointsOf(const Pairs& pairs) {
    int sum = 0;
    for (int halves = 0; halves < std::ssize(pairs.counts); ++halves)
        sum += halves * pairs.counts[halves];
    return sum;
}

/// With one more pair lost and one more won, so that a few equal pairs do not look certain.
Pairs padded(Pairs pairs) {
    ++pairs.counts.front();
    ++pairs.counts.back();
    return pairs;
}

double varianceOfScore(const Pairs& pairs) {
    double squares = 0;
    for (int halves = 0; halves < std::ssize(pairs.counts); ++halves)
        squares += pairs.counts[halves] * std::pow(halves / 4.0 - pairs.score(), 2);
    return squares / pairs.total() / pairs.total();
}

double scoreAt(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

} // namespace

void Pairs::update(const Tally& tally) {
    if (tally.games() == 2 * (total() + 1))
        ++counts.at(2 * tally.wins + tally.draws - halfPointsOf(*this));
}

int Pairs::total() const {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

double Pairs::score() const {
    return total() == 0 ? 0.5 : halfPointsOf(*this) / (4.0 * total());
}

Interval Pairs::interval() const {
    constexpr double deviations = 1.96;
    const Pairs wider = padded(*this);
    const double radius = deviations * std::sqrt(varianceOfScore(wider));
    return {std::clamp(wider.score() - radius, 0.0, score()),
            std::clamp(wider.score() + radius, score(), 1.0)};
}

double Sprt::bound() {
    return std::log((1 - errorRate) / errorRate);
}

double Sprt::logLikelihoodRatio(const Pairs& pairs) const {
    if (pairs.total() == 0)
        return 0;
    const Pairs wider = padded(pairs);
    const double low = scoreAt(elo0);
    const double high = scoreAt(elo1);
    return (high - low) * (2 * wider.score() - low - high) / (2 * varianceOfScore(wider));
}

Sprt::Result Sprt::resultOf(const Pairs& pairs) const {
    const double ratio = logLikelihoodRatio(pairs);
    return ratio >= bound() ? Result::AcceptElo1 : ratio <= -bound() ? Result::AcceptElo0 : Result::Undecided;
}

} // namespace sanban
