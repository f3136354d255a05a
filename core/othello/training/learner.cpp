#include "core/othello/training/learner.h"

#include "core/othello/engine/portable_cpu.h"

#include <algorithm>
#include <cmath>
#include <istream>
#include <ostream>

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

Learner::Learner() : m_weights(m_folding.weightsPerPhase) {
    for (int phase = 0; phase < phaseCount; ++phase) {
        for (int other = 0; other < phaseCount; ++other) {
            float share = phase % 2 == other % 2 ? 1 : shareAcrossParity;
            for (int stage = 0; stage < std::abs(phase / 2 - other / 2); ++stage)
                share *= sharePerStage;
            m_shares[phase].of[other] = share;
        }
    }
}

Learner::Terms Learner::termsOf(const Board& board) {
    const auto weightOf = [this](int entry) { return &m_weights[m_folding.weightOfEntry[entry]]; };
    const Readings readings = readingsOf(board);
    Terms terms;
    for (int pattern = 0; pattern < patternCount; ++pattern)
        terms[pattern] = weightOf(patternLayout.offsets[pattern] + readings.of[pattern]);
    terms[patternCount] = weightOf(ownMobilityOffset + mobilityEntry(PortableCpu::moves(board)));
    terms[patternCount + 1] =
        weightOf(otherMobilityOffset + mobilityEntry(PortableCpu::moves(board.passed())));
    return terms;
}

double Learner::learn(std::span<const Sample> samples, float rate) {
    double squares = 0;
    for (const Sample& sample : samples) {
        const int phase = phaseOf(std::popcount(sample.board.empties()));
        const Terms terms = termsOf(sample.board);
        std::array<float, std::tuple_size_v<Terms>> steps;
        float error = sample.target;
        for (std::size_t term = 0; term < terms.size(); ++term) {
            error -= terms[term]->of[phase];
            // A float stops counting at 2^24. That is useful here: the step for the commonest readings never
            // shrinks to nothing.
            steps[term] = std::min(largestStep, stepScale / std::sqrt(++terms[term]->of[sightingsLane]));
        }
        squares += error * error;
        const float pull = rate * std::clamp(error, -largestError, largestError);
        const Lanes shares = m_shares[phase];
        for (std::size_t term = 0; term < terms.size(); ++term) {
            const float step = pull * steps[term];
            auto& lanes = terms[term]->of;
            for (int lane = 0; lane < (phaseCount + 3) / 4 * 4; ++lane)
                lanes[lane] += step * shares.of[lane];
        }
    }
    return std::sqrt(squares / std::max<std::size_t>(samples.size(), 1));
}

std::vector<std::int8_t> Learner::folded() const {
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

void Learner::save(std::ostream& stream) const {
    stream.write(reinterpret_cast<const char*>(m_weights.data()), m_weights.size() * sizeof(Lanes));
}

void Learner::load(std::istream& stream) {
    stream.read(reinterpret_cast<char*>(m_weights.data()), m_weights.size() * sizeof(Lanes));
}

} // namespace sanban::othello
