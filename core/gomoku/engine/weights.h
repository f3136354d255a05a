#pragma once

#include "core/gomoku/engine/shapes.h"

namespace sanban::gomoku {

/// Sides that face the same fouls share their weights.
enum class Style : std::uint8_t { Free, RenjuBlack, RenjuWhite, House };
inline constexpr int styleCount = 4;

Style styleOf(const Rules& rules, Side side);

inline constexpr int shapeTermCount = lineShapeCount + lineShapeCount * (lineShapeCount + 1) / 2;
inline constexpr int styleTermCount = shapeTermCount + static_cast<int>(Threat::Five) + 1;
inline constexpr int termCount = shapeTermCount + styleCount * styleTermCount;

/// The terms of one side's shapes on a point: each line and each pair of lines, once for all styles and once
/// for the side's own, and the threat. A point in line with no stone has none, so the board's size is no
/// matter.
std::vector<int> termsOf(PointShapes shapes, const Rules& rules, Side side);

inline constexpr int viewSize = 16;
inline constexpr int featureCount = 2 * viewSize;
inline constexpr int hiddenCount = 32;
inline constexpr int poolDivisor = 8;
inline constexpr int nearnessCount = 37;

/// How one point lies from another, up to symmetry. The last class is for those that are far apart.
int nearnessOf(int point, int other);

/// A small neural network. A point's features are the sum of both sides' terms after a ReLU: half as the
/// moving side sees the point, and half as the waiting side does. Their sum over the board feeds one hidden
/// layer. That layer gives the position's value and a query vector. The dot product of the query and a
/// point's features is the policy score of playing there.
template <class Number>
struct Network {
    template <int count>
    using Row = std::array<Number, count>;

    struct Term {
        Row<featureCount> features; ///< In the view of the shapes' owner, then in the other's.
        Row<2> policyScore;         ///< For the owner, then for the other.
    };

    std::array<Term, termCount> terms;
    std::array<Row<featureCount>, hiddenCount> hidden;
    std::array<Row<hiddenCount>, styleCount> hiddenBias;
    Row<hiddenCount> value;
    std::array<Row<hiddenCount>, featureCount> query;
    Row<featureCount> queryBias;
    std::array<Row<nearnessCount>, 2> nearness; ///< To the last move, and to the one before.
};

inline constexpr int weightCount = sizeof(Network<float>) / sizeof(float);
inline constexpr int weightUnit = 256;
/// This limit on a weight keeps a layer's sum within 32 bits.
inline constexpr int largestWeight = 2000;

/// In whole numbers, so that a search is the same on every machine.
struct Weights : Network<std::int16_t> {
    using List = std::array<std::int16_t, weightCount>;

    /// Those that `sanban-train gomoku weights` made.
    static const Weights& shipped();
};

} // namespace sanban::gomoku
