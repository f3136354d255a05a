#include "core/gomoku/engine/large_tables.h"

#include <algorithm>

namespace sanban::gomoku::large {
namespace {

using Sums = std::array<int, channelCount>;

void addTo(Sums& sums, const Weights::Channels& channels) {
    for (int index = 0; index < channelCount; ++index)
        sums[index] += channels[index];
}

/// Converts sums of weights to another unit. The limit lets two of the results be added in 16 bits.
template <int unit, int limit = 16'383>
Channels inUnit(const Sums& sums) {
    constexpr int unitBits = 10;
    static_assert(weightUnit == 1 << unitBits);
    Channels channels;
    for (int index = 0; index < channelCount; ++index)
        channels[index] = static_cast<std::int16_t>(
            std::min(std::max((sums[index] * unit + weightUnit / 2) >> unitBits, -limit), limit));
    return channels;
}

/// Where a channel of that side's view lies when Black's view is first.
int placeOf(int channel, Side side) {
    return side == Side::First ? channel : channel ^ (channelCount / 2);
}

} // namespace

Tables::Tables(const Weights& source, const Rules& rules) : weights(source) {
    for (const Side side : bothSides) {
        codes[indexOf(side)].reserve(codeCount);
        for (int code = 0; code < codeCount; ++code) {
            Sums message{};
            Sums own{};
            Traits& trait = traits[indexOf(side)].emplace_back();
            for (const int term : termsOfCode(code, rules, side)) {
                addTo(message, weights.terms[term].message);
                addTo(own, weights.terms[term].own);
                for (const int role : {0, 1})
                    trait.policyScore[role] += weights.terms[term].policyScore[role];
                trait.isActive = true;
            }
            const bool isBlack = side == Side::First;
            codes[indexOf(side)].push_back({inUnit<messageUnit>(isBlack ? message : turned(message)),
                                            inUnit<featureUnit>(isBlack ? own : turned(own))});
        }

        Head& head = heads[indexOf(side)];
        for (int unit = 0; unit < hiddenCount; ++unit) {
            for (int input = 0; input < pooledCount; ++input)
                head.first.weights[unit][placeOf(input, side)] = weights.first.weights[input][unit];
            head.first.bias[unit] = static_cast<std::int16_t>(
                weights.first.bias[unit] + weights.styleBias[static_cast<int>(styleOf(rules, side))][unit]);
            for (int output = 0; output < 2 * channelCount; ++output) {
                head.query.weights[placeOf(output, side)][unit] = weights.query.weights[unit][output];
                head.query.bias[placeOf(output, side)] = weights.query.bias[output];
            }
        }
    }
    for (int unit = 0; unit < hiddenCount; ++unit) {
        for (int input = 0; input < hiddenCount; ++input)
            second.weights[unit][input] = weights.second.weights[input][unit];
    }
    second.bias = weights.second.bias;
    for (int pair = 0; pair < shapeCount * shapeCount; ++pair) {
        for (int step = 0; step < reach; ++step) {
            Sums sums{};
            addTo(sums, weights.commonKernel[step]);
            addTo(sums, weights.kernels[pair / shapeCount][step]);
            addTo(sums, turned(weights.commonKernel[step]));
            addTo(sums, turned(weights.kernels[pair % shapeCount][step]));
            kernels[pair][step] = inUnit<kernelUnit, 32'767>(sums);
        }
    }
}

} // namespace sanban::gomoku::large
