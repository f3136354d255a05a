#pragma once

#include "core/gomoku/engine/large_weights.h"

namespace sanban::gomoku::large {

// What 1.0 is in each kind of number. They are chosen so that `scaled(message, kernel)` is a feature.
inline constexpr int messageUnit = 1024;
inline constexpr int kernelUnit = 8192;
inline constexpr int featureUnit = 256;

/// Black's view, then White's.
struct alignas(32) Channels : std::array<std::int16_t, channelCount> {};

/// The large network, made ready for one rule set: its terms are summed for each code, and its layers are
/// laid out for dot products.
struct Tables {
    struct alignas(64) Code {
        Channels message;
        Channels own;
    };
    struct Traits {
        std::array<std::int16_t, 2> policyScore{}; ///< For the owner, then for the other.
        bool isActive = false;
    };
    template <int inputs, int outputs>
    struct alignas(32) Layer {
        std::array<std::array<std::int16_t, inputs>, outputs> weights;
        std::array<std::int16_t, outputs> bias;
    };
    /// The layers that depend on whose turn it is.
    struct Head {
        Layer<pooledCount, hiddenCount> first;
        Layer<hiddenCount, 2 * channelCount> query;
    };

    /// The weights must outlive the tables.
    Tables(const Weights& source, const Rules& rules);

    const Weights& weights;
    std::array<std::vector<Code>, 2> codes; ///< By side and code.
    std::array<std::vector<Traits>, 2> traits;
    std::array<std::array<Channels, reach>, shapeCount * shapeCount> kernels; ///< By `kernelIndexOf`.
    std::array<Head, 2> heads;                                                ///< By the side to move.
    Layer<hiddenCount, hiddenCount> second;
};

} // namespace sanban::gomoku::large
