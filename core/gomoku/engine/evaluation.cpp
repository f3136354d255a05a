#include "core/gomoku/engine/evaluation.h"

#include "core/search/score.h"

namespace sanban::gomoku {
namespace {

/// Half the weights' unit, which leaves room for the sum of a whole board in 16 bits.
constexpr int featureUnit = weightUnit / 2;

template <std::size_t count>
int dot(const std::array<std::int16_t, count>& one, const std::array<std::int16_t, count>& other) {
    int sum = 0;
    for (std::size_t index = 0; index < count; ++index)
        sum += one[index] * other[index];
    return sum;
}

/// Converts features between Black-first order and the order in which this side's view comes first.
Features asSeenBy(Side side, const Features& features) {
    if (side == Side::First)
        return features;
    Features turned;
    std::copy_n(features.begin(), viewSize, turned.begin() + viewSize);
    std::copy_n(features.begin() + viewSize, viewSize, turned.begin());
    return turned;
}

} // namespace

Evaluation::Evaluation(const Weights& weights, const Rules& rules, Instructions instructions)
    : m_weights(weights), m_rules(rules), m_instructions(instructions) {
    for (const Side side : bothSides) {
        for (const PointShapes shapes : ShapeTables::instance().shapesByCode()) {
            const std::vector<int> terms = termsOf(shapes, rules, side);
            Traits traits{{}, gomoku::threatOf(shapes, rules, side), static_cast<std::uint8_t>(terms.size())};
            Features features{};
            for (const int term : terms) {
                for (int index = 0; index < featureCount; ++index)
                    features[index] += weights.terms[term].features[index];
                for (const int role : {0, 1})
                    traits.policyScore[role] += weights.terms[term].policyScore[role];
            }
            for (std::int16_t& feature : features)
                feature /= weightUnit / featureUnit;
            m_traits[indexOf(side)].push_back(traits);
            m_features[indexOf(side)].push_back({asSeenBy(side, features)});
        }
    }
}

std::array<std::int16_t, hiddenCount> Evaluation::hiddenOf(const Features& pooled, Side side) const {
    const Features input = asSeenBy(side, pooled);
    const auto& bias = m_weights.hiddenBias[static_cast<int>(styleOf(m_rules, side))];
    std::array<int, hiddenCount> sums;
    for (int unit = 0; unit < hiddenCount; ++unit)
        sums[unit] = dot(m_weights.hidden[unit], input);
    std::array<std::int16_t, hiddenCount> hidden;
    for (int unit = 0; unit < hiddenCount; ++unit) {
        const int sum = (sums[unit] + bias[unit] * featureUnit * poolDivisor) / (weightUnit * poolDivisor);
        hidden[unit] = static_cast<std::int16_t>(std::min(std::max(sum, 0), 32'767));
    }
    return hidden;
}

int Evaluation::valueOf(const Features& pooled, Side side) const {
    constexpr int limit = 6000;
    static_assert(limit <= maxEvaluation);
    const int sum =
        runWith(m_instructions, [&] { return dot(m_weights.value, hiddenOf(pooled, side)); }) / featureUnit;
    return static_cast<int>(
        std::clamp<std::int64_t>(std::int64_t{sum} * scorePerLogit / weightUnit, -limit, limit));
}

Features Evaluation::queryOf(const Features& pooled, Side side) const {
    const auto hidden = runWith(m_instructions, [&] { return hiddenOf(pooled, side); });
    Features query;
    for (int index = 0; index < featureCount; ++index) {
        const int sum = m_weights.queryBias[index] + dot(m_weights.query[index], hidden) / featureUnit;
        query[index] = static_cast<std::int16_t>(std::clamp(sum, -largestWeight, largestWeight));
    }
    return asSeenBy(side, query);
}

int Evaluation::policyScoreOf(const Features& query, Codes codes, Side side, int point,
                              std::array<int, 2> recent) const {
    const int own = indexOf(side);
    const int match = runWith(m_instructions, [&] { return dot(query, featuresOf(codes)); });
    const int sum = match / featureUnit + m_traits[own][codes[own]].policyScore[0] +
                    m_traits[1 - own][codes[1 - own]].policyScore[1] +
                    m_weights.nearness[0][nearnessOf(point, recent[0])] +
                    m_weights.nearness[1][nearnessOf(point, recent[1])];
    return static_cast<int>(std::int64_t{sum} * scorePerLogit / weightUnit);
}

} // namespace sanban::gomoku
