#include "core/gomoku/training/learner.h"

#include <cmath>
#include <numeric>

namespace sanban::gomoku {
namespace {

/// Balances the two losses. A chosen move carries far more information than a result, so the policy would
/// otherwise dominate the training.
constexpr float choiceShare = 0.15F;
constexpr float decay = 0.01F;
constexpr float limit = static_cast<float>(largestWeight) / weightUnit;

template <std::size_t count>
void addScaled(std::array<float, count>& sum, std::array<float, count> row, float scale) {
    for (std::size_t index = 0; index < count; ++index)
        sum[index] += scale * row[index];
}

template <std::size_t count>
float dot(const std::array<float, count>& one, const std::array<float, count>& other) {
    // Separate sums, as a compiler may not reorder a single one into vector instructions.
    std::array<float, 4> sums{};
    for (std::size_t start = 0; start < count; start += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane)
            sums[lane] += one[start + lane] * other[start + lane];
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
}

void add(Network<float>::Term& sum, const Network<float>::Term& term) {
    addScaled(sum.features, term.features, 1);
    addScaled(sum.policyScore, term.policyScore, 1);
}

std::array<float, featureCount> turned(const std::array<float, featureCount>& features) {
    std::array<float, featureCount> other{};
    std::copy_n(features.begin(), viewSize, other.begin() + viewSize);
    std::copy_n(features.begin() + viewSize, viewSize, other.begin());
    return other;
}

} // namespace

Sample Sample::of(const Board& board, int best) {
    const Side side = board.toMove();
    Sample sample{{styleOf(board.rules(), side), styleOf(board.rules(), opponent(side))}};
    const auto nearness = [recent = board.recent()](int point, int back) {
        return static_cast<std::uint8_t>(nearnessOf(point, recent[back]));
    };
    for (const int point : board.points()) {
        if (!board.isNearStones(point))
            continue;
        if (point == best)
            sample.chosen = static_cast<int>(sample.points.size());
        const Codes codes = board.codesAt(point);
        sample.points.push_back(
            {{codes[indexOf(side)], codes[1 - indexOf(side)]}, {nearness(point, 0), nearness(point, 1)}});
    }
    sample.points.shrink_to_fit();
    return sample;
}

float logistic(float logit) {
    return 1 / (1 + std::exp(-logit));
}

Learner::Learner(Random& random) : m_adam({.epsilon = 2e-4F, .decay = decay, .limit = limit}) {
    const auto scatter = [&random](auto& row, float spread) {
        for (float& weight : row)
            weight = spread * static_cast<float>(random.below(2001) - 1000) / 1000;
    };
    for (int term = 0; term < shapeTermCount; ++term)
        scatter(m_network->terms[term].features, 0.08F);
    for (auto& row : m_network->hidden)
        scatter(row, 0.3F);
    scatter(m_network->value, 0.05F);
    // The only knowledge that the network starts with is that a stronger shape has a higher policy score.
    for (int shape = 0; shape < lineShapeCount; ++shape)
        m_network->terms[shape].policyScore.fill(0.2F * static_cast<float>(shape));

    for (const RuleSet set : {RuleSet::Freestyle, RuleSet::Renju, RuleSet::House}) {
        for (const Side side : bothSides) {
            auto& codes = m_codes[static_cast<int>(styleOf({set}, side))];
            codes.clear();
            for (const PointShapes shapes : ShapeTables::instance().shapesByCode())
                codes.push_back({termsOf(shapes, {set}, side)});
        }
    }
}

Learner::Loss Learner::learn(const std::vector<const Sample*>& batch, float rate) {
    Loss loss;
    for (const Sample* sample : batch)
        addSlopes(*sample, loss);
    for (Code* code : m_batchCodes) {
        for (const int term : code->terms)
            add(m_slopes->terms[term], code->slope);
        code->isInBatch = false;
    }
    m_batchCodes.clear();
    const auto size = static_cast<float>(batch.size());
    m_adam.step(*m_network, *m_slopes, rate, 1 / size);
    *m_slopes = {};
    return {loss.value / size, loss.choice / size};
}

Weights Learner::weights() const {
    Weights::List list{};
    std::ranges::transform(std::bit_cast<List>(*m_network), list.begin(), [](float weight) {
        return static_cast<std::int16_t>(std::lround(weight * weightUnit));
    });
    return std::bit_cast<Weights>(list);
}

Learner::Code& Learner::codeOf(Style style, int code) {
    Code& found = m_codes[static_cast<int>(style)][code];
    if (!found.isInBatch) {
        found.isInBatch = true;
        found.sum = found.slope = {};
        for (const int term : found.terms)
            add(found.sum, m_network->terms[term]);
        m_batchCodes.push_back(&found);
    }
    return found;
}

void Learner::addSlopes(const Sample& sample, Loss& loss) {
    const Floats& network = *m_network;
    const int style = static_cast<int>(sample.styles[0]);
    Vector pooled{};
    m_features.clear();
    for (const Sample::Point& point : sample.points) {
        Vector features = turned(codeOf(sample.styles[1], point.codes[1]).sum.features);
        addScaled(features, codeOf(sample.styles[0], point.codes[0]).sum.features, 1);
        for (float& feature : features)
            feature = feature > 0 ? feature : 0;
        addScaled(pooled, m_features.emplace_back(features), 1.0F / poolDivisor);
    }
    Floats::Row<hiddenCount> hidden{};
    for (int unit = 0; unit < hiddenCount; ++unit)
        hidden[unit] = std::max(0.0F, network.hiddenBias[style][unit] + dot(network.hidden[unit], pooled));
    Vector query = network.queryBias;
    for (int index = 0; index < featureCount; ++index)
        query[index] = std::clamp(query[index] + dot(network.query[index], hidden), -limit, limit);

    const float error = logistic(dot(network.value, hidden)) - sample.chance;
    loss.value += error * error;
    const Vector querySlope = addChoiceSlopes(sample, query, loss);
    Floats::Row<hiddenCount> hiddenSlope{};
    addScaled(m_slopes->value, hidden, error);
    addScaled(hiddenSlope, network.value, error);
    addScaled(m_slopes->queryBias, querySlope, 1);
    for (int index = 0; index < featureCount; ++index) {
        addScaled(m_slopes->query[index], hidden, querySlope[index]);
        addScaled(hiddenSlope, network.query[index], querySlope[index]);
    }
    Vector pooledSlope{};
    for (int unit = 0; unit < hiddenCount; ++unit) {
        const float slope = hidden[unit] > 0 ? hiddenSlope[unit] : 0;
        m_slopes->hiddenBias[style][unit] += slope;
        addScaled(m_slopes->hidden[unit], pooled, slope);
        addScaled(pooledSlope, network.hidden[unit], slope / poolDivisor);
    }
    for (std::size_t place = 0; place < sample.points.size(); ++place) {
        const Sample::Point& point = sample.points[place];
        Vector slope = pooledSlope;
        addScaled(slope, query, m_errors[place]);
        const Vector features = m_features[place];
        for (int index = 0; index < featureCount; ++index)
            slope[index] = features[index] > 0 ? slope[index] : 0;
        for (const int role : {0, 1}) {
            Floats::Term& termSlope = codeOf(sample.styles[role], point.codes[role]).slope;
            addScaled(termSlope.features, role == 0 ? slope : turned(slope), 1);
            termSlope.policyScore[role] += m_errors[place];
            m_slopes->nearness[role][point.nearness[role]] += m_errors[place];
        }
    }
}

Learner::Vector Learner::addChoiceSlopes(const Sample& sample, const Vector& query, Loss& loss) {
    m_errors.assign(sample.points.size(), 0);
    Vector slope{};
    if (sample.chosen < 0)
        return slope;
    for (std::size_t place = 0; place < sample.points.size(); ++place) {
        const Sample::Point& point = sample.points[place];
        m_errors[place] = dot(query, m_features[place]);
        for (const int role : {0, 1})
            m_errors[place] += codeOf(sample.styles[role], point.codes[role]).sum.policyScore[role] +
                               m_network->nearness[role][point.nearness[role]];
    }
    const float top = std::ranges::max(m_errors);
    // Smaller odds would become denormal numbers, which are very slow.
    constexpr float leastLogit = -25;
    for (float& odds : m_errors)
        odds = std::exp(std::max(odds - top, leastLogit));
    const float sum = std::accumulate(m_errors.begin(), m_errors.end(), 0.0F);
    loss.choice -= std::log(m_errors[sample.chosen] / sum);
    m_errors[sample.chosen] -= sum;
    for (std::size_t place = 0; place < m_errors.size(); ++place) {
        m_errors[place] *= choiceShare / sum;
        addScaled(slope, m_features[place], m_errors[place]);
    }
    return slope;
}

} // namespace sanban::gomoku
