#pragma once

#include "core/othello/evaluation/patterns.h"
#include "core/othello/large_memory.h"

#include <filesystem>
#include <span>

namespace sanban::othello {

/// The stronger evaluation. Where the linear one has a weight for each reading, this has a row of features.
/// A board's rows are added up, and a small hidden layer sees how the sums work together.
class Network {
public:
    static constexpr int width = 32;
    static constexpr int hiddenUnits = 16;

    /// What stands for 1 in a feature, in a weight of a head, and in the weight of a hidden unit's output.
    static constexpr int featureOne = 128;
    static constexpr int weightOne = 1024;
    static constexpr int outputOne = 512;
    /// So that the sum of four rows still fits in bytes.
    static constexpr int largestFeature = 31;
    /// The discs that an output of 1 stands for.
    static constexpr int discsPerUnit = 16;
    /// Dropping this many bits of a hidden unit gives its product with an output weight the scale of the
    /// other products, which is featureOne * weightOne.
    static constexpr int hiddenShift = 9;
    /// Dropping this many bits of the sum of those products gives eighths of a disc.
    static constexpr int valueShift = 10;
    static_assert(outputOne == 1 << hiddenShift);
    static_assert(featureOne * weightOne == discsPerUnit * discValue << valueShift);

    /// Every eight plies have their own two heads, for an odd and an even number of empty squares.
    static constexpr int headCount = 14;
    static constexpr int headOf(int empties) { return (empties < 48 ? empties / 8 : 6) * 2 + empties % 2; }

    using Row = std::array<std::int8_t, width>;
    using Features = std::array<std::int16_t, width>;

    struct alignas(32) Head {
        /// By pair of features, then by hidden unit: the order that a vector multiplies and adds them in.
        std::array<std::array<std::array<std::int16_t, 2>, hiddenUnits>, width / 2> weights{};
        Features direct{}; ///< The features' own share of the value, which bypasses the hidden layer.
        std::array<std::int32_t, hiddenUnits> biases{};
        std::array<std::int32_t, hiddenUnits> outputs{};
    };

    /// All but the rows.
    struct Layers {
        std::array<Head, headCount> heads{};
        std::array<Features, squareCount + 1> biases{}; ///< By the number of empty squares.
    };

    /// What is needed to evaluate one board, beside its readings.
    struct Inputs {
        const Row* rows;
        int ownMobility; ///< Both are entries of `rows`.
        int otherMobility;
        const Features& biases;
        const Head& head;
    };

    /// `folded` holds Folding::weightsPerPhase rows.
    Network(const Folding& folding, std::span<const Row> folded, const Layers& layers);

    /// Throws Error.
    static Network read(const std::filesystem::path& file);
    /// The bytes of a file that `read` takes.
    static std::string encode(std::span<const Row> folded, const Layers& layers);

    Inputs inputs(int empties, int ownMobility, int otherMobility) const {
        return {m_rows.as<Row>(), ownMobility, otherMobility, m_layers->biases[empties],
                m_layers->heads[headOf(empties)]};
    }

private:
    LargeMemory m_rows;
    std::unique_ptr<Layers> m_layers;
};

} // namespace sanban::othello
