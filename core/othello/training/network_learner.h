#pragma once

#include "core/othello/training/learner.h"
#include "core/othello/training/terms.h"

namespace sanban::othello {

/// Fits the network to samples, in floats. The rows take a step of gradient descent after each sample, which
/// shrinks as the row is seen more often. The layers above them take a step of Adam after each batch.
class NetworkLearner final : public Learner {
public:
    /// Starts from random weights, the same every time.
    NetworkLearner();

    std::span<const Stage> stages() const override;
    std::vector<Sample> play(const SelfPlay& plan, Random& random) const override;
    double learn(std::span<const Sample> samples, float rate) override;
    std::string weightsFile() const override { return Network::encode(roundedRows(), roundedLayers()); }
    std::vector<std::span<std::byte>> state() override;

private:
    using Features = std::array<float, Network::width>;
    using Units = std::array<float, Network::hiddenUnits>;

    struct alignas(64) Row {
        Features of{};
    };
    struct Head {
        std::array<Features, Network::hiddenUnits> weights;
        Features direct;
        Units biases;
        Units outputs;
    };
    struct Layers {
        std::array<Head, Network::headCount> heads;
        std::array<Features, squareCount + 1> biases;
    };

    /// Moves the rows, and adds to the layers' slopes. Returns the sum of the squared errors.
    double learnBatch(std::span<const Sample> batch, float rate, Layers& slopes);
    /// The same for one sample. Returns its error.
    float learnSample(const Sample& sample, const Terms& terms, float rate, Layers& slopes);

    std::vector<Network::Row> roundedRows() const;
    Network::Layers roundedLayers() const;

    Folding m_folding;
    std::vector<Row> m_rows;
    std::vector<float> m_sightings; ///< Of each row.
    Layers m_layers{};
};

} // namespace sanban::othello
