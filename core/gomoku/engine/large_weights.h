#pragma once

#include "core/gomoku/engine/weights.h"

namespace sanban::gomoku::large {

/// The first half of the channels is one side's view of a point, and the second half the other side's.
inline constexpr int channelCount = 16;
/// How many points away a message is heard, along each of the four lines.
inline constexpr int reach = 4;
inline constexpr int pooledCount = 3 * channelCount;
inline constexpr int hiddenCount = 32;
inline constexpr int poolDivisor = 16;

/// The small network's terms, and one more for a stone.
inline constexpr int termCount = gomoku::termCount + 1;
/// The line shapes, and one more for the lines through a side's own stone.
inline constexpr int shapeCount = lineShapeCount + 1;

/// A side's code on a point is that of ShapeTables, or this one on its own stone.
inline constexpr int stoneCode = 3060;
inline constexpr int codeCount = stoneCode + 1;

inline int codeOf(const ShapeTables& tables, PointShapes shapes) {
    return shapes == ownStone ? stoneCode : tables.codeOf(shapes);
}

/// Numbers the pairs of two sides' shapes on a line.
constexpr int kernelIndexOf(std::array<PointShapes, 2> shapes, int line) {
    return static_cast<int>(shapeOnLine(shapes[0], line)) * shapeCount +
           static_cast<int>(shapeOnLine(shapes[1], line));
}

/// A point is active if either side's code has a term. The network sees no other points.
std::vector<int> termsOfCode(int code, const Rules& rules, Side side);

/// A convolutional network, which sees how the points on a line work together.
///
/// 1. Both sides' terms on a point add up to its own features and, after a ReLU, to its message.
/// 2. The message goes to the nearby points of the four lines, multiplied by a kernel that depends on the
///    distance and on the sender's shapes on that line. So a point that makes a three on one line can tell
///    its neighbours on another.
/// 3. A point's own features and the messages that it hears give, after a ReLU, its mixed features.
/// 4. The sum of the messages, and the sum and the maximum of the mixed features, feed two hidden layers that
///    give the value. The first of them also gives a query, whose dot product with a point's message and
///    mixed features is the policy score.
template <class Number>
struct Network {
    template <int count>
    using Row = std::array<Number, count>;
    using Channels = Row<channelCount>; ///< The view of the shapes' owner, or of the side to move, is first.
    using Kernel = std::array<Channels, reach>;

    struct Term {
        Channels message;
        Channels own;
        Row<2> policyScore; ///< For the owner, then for the other.
    };
    template <int inputs, int outputs>
    struct Layer {
        std::array<Row<outputs>, inputs> weights;
        Row<outputs> bias;
    };

    std::array<Term, termCount> terms;
    Kernel commonKernel; ///< Added to each shape's.
    std::array<Kernel, shapeCount> kernels;
    Layer<pooledCount, hiddenCount> first;
    std::array<Row<hiddenCount>, styleCount> styleBias; ///< Added to the first layer's.
    Layer<hiddenCount, hiddenCount> second;
    std::array<Row<hiddenCount>, 2> value; ///< From each of the two layers.
    Layer<hiddenCount, 2 * channelCount> query;
    std::array<Row<nearnessCount>, 2> nearness; ///< To the last move, and to the one before.
};

inline constexpr int weightCount = sizeof(Network<float>) / sizeof(float);
inline constexpr int weightUnit = 1024;

/// In whole numbers, so that a search is the same on every machine.
struct Weights : Network<std::int16_t> {
    using List = std::array<std::int16_t, weightCount>;

    /// Those that `sanban-train gomoku network` made.
    static const Weights& shipped();
};

/// The same channels with the two views exchanged.
template <class Number>
std::array<Number, channelCount> turned(const std::array<Number, channelCount>& channels) {
    constexpr int half = channelCount / 2;
    std::array<Number, channelCount> other;
    for (int index = 0; index < half; ++index) {
        other[index] = channels[half + index];
        other[half + index] = channels[index];
    }
    return other;
}

} // namespace sanban::gomoku::large
