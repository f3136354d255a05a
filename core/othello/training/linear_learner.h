#pragma once

#include "core/othello/training/learner.h"

namespace sanban::othello {

/// Fits the linear weights to samples by stochastic gradient descent.
///
/// A step also moves the same weight in nearby phases, so that a rare reading learns from all its sightings,
/// and shrinks as the reading is seen more often.
class LinearLearner final : public Learner {
public:
    LinearLearner();

    std::span<const Stage> stages() const override;
    std::vector<Sample> play(const SelfPlay& plan, Random& random) const override;
    double learn(std::span<const Sample> samples, float rate) override;
    std::string weightsFile() const override { return Weights::encode(folded()); }
    std::vector<std::span<std::byte>> state() override {
        return {std::as_writable_bytes(std::span(m_weights))};
    }

private:
    /// One weight in each phase, padded to whole cache lines. The last lane counts sightings.
    struct alignas(64) Lanes {
        std::array<float, 32> of{};
    };

    /// Rounded, in the order that Weights takes.
    std::vector<std::int8_t> folded() const;

    Folding m_folding;
    std::vector<Lanes> m_weights;
    std::array<Lanes, phaseCount> m_shares;
};

} // namespace sanban::othello
