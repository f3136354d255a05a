#pragma once

#include "core/gomoku/engine/large_weights.h"
#include "core/gomoku/training/large_samples.h"
#include "core/search/adam.h"

#include <span>

namespace sanban::gomoku::large {

/// Fits the large network to samples by Adam, on the cross-entropies of the value and of the choice.
class Learner {
public:
    struct Loss {
        double value = 0; ///< The squared error of the chance.
        double choice = 0;
    };

    explicit Learner(Random& random);
    /// Goes on from those weights.
    explicit Learner(const Weights& weights);

    /// One step. Returns the mean loss before it.
    Loss learn(std::span<const Sample> batch, float rate);
    Weights weights() const;

private:
    using Floats = Network<float>;
    using Channels = Floats::Channels;
    using Hidden = Floats::Row<hiddenCount>;
    using Query = Floats::Row<2 * channelCount>;
    using Pooled = Floats::Row<pooledCount>;
    template <class T>
    struct alignas(32) Aligned : T {};

    /// One style's shapes on a point, as the moving or the waiting side's. Summing their terms once for a
    /// whole batch saves most of the work.
    struct alignas(32) Code {
        Channels message{};
        Channels own{};
        Channels messageSlope{};
        Channels ownSlope{};
        float policyScore = 0;
        float policySlope = 0;
        int role = 0;
        bool isInBatch = false;
        std::vector<int> terms;
    };
    /// What the forward pass knows of one of the sample's points.
    struct alignas(32) Activation {
        Channels message;
        Channels mixed;
        std::array<Code*, 2> codes;
        std::array<std::uint8_t, 4> kernels;
        float choiceError;
    };

    Learner();
    void beginBatch();
    void endBatch();
    Code& codeOf(const Sample& sample, const Sample::Point& point, int role);
    void addSlopes(const Sample& sample, Loss& loss);
    Pooled convolve(const Sample& sample);
    /// Leaves each point's error in its activation, and returns the query's slope.
    Query addChoiceSlopes(const Sample& sample, const Query& query, Loss& loss);
    void addPointSlopes(const Sample& sample, const Pooled& pooled, const Pooled& pooledSlope,
                        const Query& query);

    std::unique_ptr<Floats> m_network = std::make_unique<Floats>();
    std::unique_ptr<Floats> m_slopes = std::make_unique<Floats>();
    Adam<Floats> m_adam;
    const ShapeTables* m_tables = &ShapeTables::instance();
    std::array<std::array<std::vector<Code>, 2>, styleCount> m_codes;
    std::vector<Code*> m_batchCodes;
    /// By the moving side's shape on the line, and then the waiting side's.
    std::vector<Aligned<Floats::Kernel>> m_kernels{shapeCount * shapeCount};
    std::vector<Aligned<Floats::Kernel>> m_kernelSlopes{shapeCount * shapeCount};
    std::vector<Activation> m_activations{maxSize * maxSize};
    /// By point: the sums before the second ReLU, and their slopes, which are 0 between samples.
    std::vector<Aligned<Channels>> m_sums{Grid::pointCount};
    std::vector<Aligned<Channels>> m_sumSlopes{Grid::pointCount};
};

} // namespace sanban::gomoku::large
