#pragma once

#include "core/othello/symmetry.h"

#include <array>
#include <string_view>
#include <vector>

/// What the evaluation looks at. A pattern is a shape laid on the board in one of its orientations, and reads
/// as a number in base 3: 0 for a disc of the side to move, 1 for an empty square, 2 for the other side's.
/// After Buro, "Experiments with Multi-ProbCut and a New High-Quality Evaluation Function for Othello".
namespace sanban::othello {

/// Evaluations and search values count in eighths of a disc.
inline constexpr int discValue = 8;
inline constexpr int maxValue = squareCount * discValue;

inline constexpr Bits cornerSquares = 0x8100000000000081;
inline constexpr Bits besideCorners = 0x42c300000000c342;

/// The orientations in which a shape is laid. The quarter turns come first, since they are enough for a shape
/// that is its own mirror image. The weight files depend on this order.
inline constexpr std::array patternOrientations{
    Symmetry::Identity,  Symmetry::RotateClockwise, Symmetry::RotateHalf,    Symmetry::RotateAnticlockwise,
    Symmetry::Transpose, Symmetry::MirrorLeftRight, Symmetry::AntiTranspose, Symmetry::MirrorTopBottom};

struct Shape {
    std::string_view squares;
    int orientations = 4;

    constexpr int size() const { return static_cast<int>(squares.size() / 2); }
    constexpr int square(int digit) const {
        return (squares[2 * digit + 1] - '1') * 8 + squares[2 * digit] - 'a';
    }
    constexpr int readings() const {
        int count = 1;
        for (int digit = 0; digit < size(); ++digit)
            count *= 3;
        return count;
    }
};

inline constexpr std::array shapes{
    Shape{"d2e2c2f2b2g2a2h2"},
    Shape{"d3e3c3f3b3g3a3h3"},
    Shape{"d4e4c4f4b4g4a4h4"},
    Shape{"e4d3f5c2g6b1h7"},
    Shape{"e3f4d2g5c1h6"},
    Shape{"f3e2g4f2g3d1h5e1h4"},
    Shape{"d4e5c3f6b2g7b1a2a1h8"},
    Shape{"d1e1c1f1b1g1b2g2a1h1"},
    Shape{"c3c2b3c1a3b2b1a2a1"},
    Shape{"d2e2c2f2d1e1c1f1a1h1"},
    Shape{"e2d2c2e1d1c1b2b1a2a1", 8},
};

inline constexpr int patternCount = 48;

/// The reading of every pattern.
struct alignas(32) Readings {
    std::array<std::uint16_t, patternCount> of{};

    bool operator==(const Readings&) const = default;
};

struct PatternLayout {
    /// What each square counts for in each pattern.
    std::array<Readings, squareCount> placeValues{};
    /// Subtracting a reading from this gives the other side's reading of the same discs.
    Readings highest;
    /// Where each pattern's weights begin among those of a phase.
    std::array<int, patternCount> offsets{};
    int entries = 0;
};

inline constexpr PatternLayout patternLayout = [] {
    PatternLayout layout;
    int pattern = 0;
    for (const Shape& shape : shapes) {
        for (int orientation = 0; orientation < shape.orientations; ++orientation, ++pattern) {
            const Symmetry symmetry = patternOrientations[orientation];
            for (int digit = 0, place = 1; digit < shape.size(); ++digit, place *= 3)
                layout.placeValues[transformedSquare(shape.square(digit), symmetry)].of[pattern] = place;
            layout.highest.of[pattern] = shape.readings() - 1;
            layout.offsets[pattern] = layout.entries;
        }
        layout.entries += shape.readings();
    }
    return layout;
}();

/// Each side's moves are weighed too, by how many are on corners, beside corners, and elsewhere.
inline constexpr int mobilityEntries = 5 * 13 * 49;
inline constexpr int ownMobilityOffset = patternLayout.entries;
inline constexpr int otherMobilityOffset = ownMobilityOffset + mobilityEntries;
inline constexpr int entriesPerPhase = otherMobilityOffset + mobilityEntries;

constexpr int mobilityEntry(Bits moves) {
    return (std::popcount(moves & cornerSquares) * 13 + std::popcount(moves & besideCorners)) * 49 +
           std::popcount(moves & ~(cornerSquares | besideCorners));
}

/// Every four plies make a stage. A stage has separate weights for an odd and an even number of empty
/// squares, because having the last move is an advantage.
inline constexpr int phaseCount = 26;

constexpr int phaseOf(int empties) {
    return (empties < 48 ? empties / 4 : 12) * 2 + empties % 2;
}

Readings readingsOf(const Board& board);

/// Readings that are mirror images share one weight.
struct Folding {
    Folding();

    std::vector<int> weightOfEntry;
    int weightsPerPhase = 0;
};

} // namespace sanban::othello
