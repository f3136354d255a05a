#include "core/othello/training/network_learner.h"

#include "core/search/adam.h"
#include "core/search/instructions.h"

namespace sanban::othello {
namespace {

constexpr std::size_t batchSize = 1024;
constexpr float layersRate = 0.0015F;
constexpr float largestStep = 0.015F;
constexpr float stepScale = 1;
/// Errors are clipped, so that one-sided games do not outweigh close ones.
constexpr float largestError = 12;
constexpr float largestFeature = static_cast<float>(Network::largestFeature) / Network::featureOne;
/// Keeps the engine's sums within their integers.
constexpr float largestWeight = 3;

/// Eight separate sums, so that it is vectorised and yet gives the same result on every processor.
template <std::size_t size>
float dot(const std::array<float, size>& a, const std::array<float, size>& b) {
    std::array<float, 8> sums{};
    for (std::size_t start = 0; start < size; start += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane)
            sums[lane] += a[start + lane] * b[start + lane];
    }
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

template <std::size_t size>
void addTimes(std::array<float, size>& sums, float factor, const std::array<float, size>& added) {
    for (std::size_t index = 0; index < size; ++index)
        sums[index] += factor * added[index];
}

template <class Integer>
Integer rounded(float weight, int one) {
    return static_cast<Integer>(std::lround(weight * static_cast<float>(one)));
}

} // namespace

NetworkLearner::NetworkLearner() : m_rows(m_folding.weightsPerPhase), m_sightings(m_rows.size()) {
    Random random(1);
    const auto scatter = [&random](auto& weights, float middle, float reach) {
        for (float& weight : weights)
            weight = middle + reach * static_cast<float>(random.below(2001) - 1000) / 1000;
    };
    for (Row& row : m_rows)
        scatter(row.of, 0, 0.01F);
    // All stages start alike, so that they pull the rows that they share in the same direction.
    Head head{};
    for (Features& weights : head.weights)
        scatter(weights, 0, 0.3F);
    scatter(head.direct, 0, 0.1F);
    scatter(head.outputs, 0, 0.3F);
    m_layers.heads.fill(head);
    Features biases;
    scatter(biases, 0.3F, 0.3F);
    m_layers.biases.fill(biases);
}

std::span<const Learner::Stage> NetworkLearner::stages() const {
    static constexpr std::array stages{Stage{110, 2, 8, 1, 0.7F},
                                       Stage{120, 3, 9, 0.7F, 0.4F},
                                       Stage{70, 4, 11, 0.4F, 0.12F},
                                       Stage{15, 6, 12, 0.12F, 0.01F},
                                       Stage{100, 4, 11, 0.4F, 0.12F, true},
                                       Stage{30, 6, 13, 0.12F, 0.01F, true}};
    return stages;
}

std::vector<Sample> NetworkLearner::play(const SelfPlay& plan, Random& random) const {
    return playSamples(Network(m_folding, roundedRows(), roundedLayers()), plan, random);
}

std::vector<std::span<std::byte>> NetworkLearner::state() {
    return {std::as_writable_bytes(std::span(m_rows)), std::as_writable_bytes(std::span(m_sightings)),
            std::as_writable_bytes(std::span(&m_layers, 1))};
}

double NetworkLearner::learn(std::span<const Sample> samples, float rate) {
    // Adam starts afresh in each round, so a checkpoint need not hold its averages.
    Adam<Layers> adam({.epsilon = 1e-6F, .decay = 0, .limit = largestWeight});
    double squares = 0;
    for (std::size_t start = 0; start < samples.size(); start += batchSize) {
        const auto batch = samples.subspan(start, std::min(batchSize, samples.size() - start));
        Layers slopes{};
        squares += runWith(bestInstructions(), [&] { return learnBatch(batch, rate, slopes); });
        adam.step(m_layers, slopes, rate * layersRate, 1);
    }
    return std::sqrt(squares / std::max<std::size_t>(samples.size(), 1));
}

double NetworkLearner::learnBatch(std::span<const Sample> batch, float rate, Layers& slopes) {
    double squares = 0;
    Terms next = termsOf(batch.front().board, m_folding);
    for (std::size_t index = 0; index < batch.size(); ++index) {
        // The next sample's rows come from memory while this one is learnt.
        const Terms terms = std::exchange(next, termsOf(batch[(index + 1) % batch.size()].board, m_folding));
        for (const int term : next) {
            prefetch(&m_rows[term].of.front());
            prefetch(&m_rows[term].of.back());
            prefetch(&m_sightings[term]);
        }
        const float error = learnSample(batch[index], terms, rate, slopes);
        squares += error * error;
    }
    return squares;
}

float NetworkLearner::learnSample(const Sample& sample, const Terms& terms, float rate, Layers& slopes) {
    const int empties = std::popcount(sample.board.empties());
    const Head& head = m_layers.heads[Network::headOf(empties)];
    Features sums = m_layers.biases[empties];
    std::array<float, std::tuple_size_v<Terms>> steps;
    for (std::size_t term = 0; term < terms.size(); ++term) {
        addTimes(sums, 1, m_rows[terms[term]].of);
        steps[term] = rate * std::min(largestStep, stepScale / std::sqrt(++m_sightings[terms[term]]));
    }
    Features active;
    for (int feature = 0; feature < Network::width; ++feature)
        active[feature] = std::min(std::max(sums[feature], 0.0F), 1.0F);
    Units hidden;
    for (int unit = 0; unit < Network::hiddenUnits; ++unit)
        hidden[unit] = std::max(head.biases[unit] + dot(head.weights[unit], active), 0.0F);
    const float error =
        Network::discsPerUnit * (dot(head.direct, sums) + dot(head.outputs, hidden)) - sample.target;

    const float slope = std::clamp(error, -largestError, largestError) / Network::discsPerUnit;
    Head& headSlopes = slopes.heads[Network::headOf(empties)];
    addTimes(headSlopes.direct, slope, sums);
    addTimes(headSlopes.outputs, slope, hidden);
    Features sumSlopes{};
    for (int unit = 0; unit < Network::hiddenUnits; ++unit) {
        const float unitSlope = static_cast<float>(hidden[unit] > 0) * slope * head.outputs[unit];
        headSlopes.biases[unit] += unitSlope;
        addTimes(headSlopes.weights[unit], unitSlope, active);
        addTimes(sumSlopes, unitSlope, head.weights[unit]);
    }
    for (int feature = 0; feature < Network::width; ++feature)
        sumSlopes[feature] *= static_cast<float>(active[feature] == sums[feature]);
    addTimes(sumSlopes, slope, head.direct);
    addTimes(slopes.biases[empties], 1, sumSlopes);
    for (std::size_t term = 0; term < terms.size(); ++term) {
        Features& row = m_rows[terms[term]].of;
        for (int feature = 0; feature < Network::width; ++feature) {
            const float moved = row[feature] - steps[term] * sumSlopes[feature];
            row[feature] = std::min(std::max(moved, -largestFeature), largestFeature);
        }
    }
    return error;
}

std::vector<Network::Row> NetworkLearner::roundedRows() const {
    std::vector<Network::Row> rows(m_rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (int feature = 0; feature < Network::width; ++feature)
            rows[row][feature] = rounded<std::int8_t>(m_rows[row].of[feature], Network::featureOne);
    }
    return rows;
}

Network::Layers NetworkLearner::roundedLayers() const {
    Network::Layers layers;
    for (int empties = 0; empties <= squareCount; ++empties) {
        for (int feature = 0; feature < Network::width; ++feature)
            layers.biases[empties][feature] =
                rounded<std::int16_t>(m_layers.biases[empties][feature], Network::featureOne);
    }
    for (int index = 0; index < Network::headCount; ++index) {
        const Head& exact = m_layers.heads[index];
        Network::Head& head = layers.heads[index];
        for (int feature = 0; feature < Network::width; ++feature) {
            head.direct[feature] = rounded<std::int16_t>(exact.direct[feature], Network::weightOne);
            for (int unit = 0; unit < Network::hiddenUnits; ++unit)
                head.weights[feature / 2][unit][feature % 2] =
                    rounded<std::int16_t>(exact.weights[unit][feature], Network::weightOne);
        }
        for (int unit = 0; unit < Network::hiddenUnits; ++unit) {
            head.biases[unit] =
                rounded<std::int32_t>(exact.biases[unit], Network::featureOne * Network::weightOne);
            head.outputs[unit] = rounded<std::int32_t>(exact.outputs[unit], Network::outputOne);
        }
    }
    return layers;
}

} // namespace sanban::othello
