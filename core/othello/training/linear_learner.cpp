#include "core/othello/training/linear_learner.h"

#include "core/othello/training/terms.h"

#include <algorithm>
#include <cmath>

namespace sanban::othello {
namespace {

constexpr int sightingsLane = 31;
constexpr float largestStep = 0.008F;
constexpr float stepScale = 0.2F;
constexpr float sharePerStage = 0.75F;
constexpr float shareAcrossParity = 0.75F;
/// Errors are clipped, so that one-sided games do not outweigh close ones.
constexpr float largestError = 16;

} // namespace

LinearLearner::LinearLearner() : m_weights(m_folding.weightsPerPhase) {
    for (int phase = 0; phase < phaseCount; ++phase) {
        for (int other = 0; other < phaseCount; ++other) {
            float share = phase % 2 == other % 2 ? 1 : shareAcrossParity;
            for (int stage = 0; stage < std::abs(phase / 2 - other / 2); ++stage)
                share *= sharePerStage;
            m_shares[phase].of[other] = share;
        }
    }
}

std::span<const Learner::Stage> LinearLearner::stages() const {
    // Quick games fill in the rare readings, and deeper ones then correct the common ones.
    static constexpr std::array stages{Stage{220, 2, 7, 1.5F, 1.5F}, Stage{130, 3, 9, 1.5F, 1.5F},
                                       Stage{100, 4, 10, 1.5F, 0.1F}};
    return stages;
}

std::vector<Sample> LinearLearner::play(const SelfPlay& plan, Random& random) const {
    return playSamples(Weights(m_folding, folded()), plan, random);
}

double LinearLearner::learn(std::span<const Sample> samples, float rate) {
    double squares = 0;
    for (const Sample& sample : samples) {
        const int phase = phaseOf(std::popcount(sample.board.empties()));
        const Terms terms = termsOf(sample.board, m_folding);
        std::array<float, std::tuple_size_v<Terms>> steps;
        float error = sample.target;
        for (std::size_t term = 0; term < terms.size(); ++term) {
            error -= m_weights[terms[term]].of[phase];
            // A float stops counting at 2^24. That is useful here: the step for the commonest readings never
            // shrinks to nothing.
            steps[term] =
                std::min(largestStep, stepScale / std::sqrt(++m_weights[terms[term]].of[sightingsLane]));
        }
        squares += error * error;
        const float pull = rate * std::clamp(error, -largestError, largestError);
        const Lanes shares = m_shares[phase];
        for (std::size_t term = 0; term < terms.size(); ++term) {
            const float step = pull * steps[term];
            auto& lanes = m_weights[terms[term]].of;
            for (int lane = 0; lane < (phaseCount + 3) / 4 * 4; ++lane)
                lanes[lane] += step * shares.of[lane];
        }
    }
    return std::sqrt(squares / std::max<std::size_t>(samples.size(), 1));
}

std::vector<std::int8_t> LinearLearner::folded() const {
    std::vector<std::int8_t> rounded(phaseCount * m_weights.size());
    for (std::size_t weight = 0; weight < m_weights.size(); ++weight) {
        for (int phase = 0; phase < phaseCount; ++phase) {
            const float value = std::clamp(m_weights[weight].of[phase] * discValue, -127.0F, 127.0F);
            rounded[phase * m_weights.size() + weight] =
                static_cast<std::int8_t>(static_cast<int>(value + 128.5F) - 128);
        }
    }
    return rounded;
}

} // namespace sanban::othello
