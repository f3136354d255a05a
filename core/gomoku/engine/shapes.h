#pragma once

#include "core/gomoku/grid.h"

namespace sanban::gomoku {

inline constexpr int noPoint = 0; ///< It lies in the wall.

/// What a stone on an empty point would make on one line. Each is defined by what one more stone makes of it:
/// a closed shape leads only to closed ones, and the wider of two has more ways to go on.
enum class LineShape : std::uint8_t {
    Dead,
    Overline,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    Two,
    WideTwo,
    WidestTwo,
    ClosedThree,
    Three,
    WideThree,
    Four,
    TwoFours,
    StraightFour,
    Five
};

inline constexpr int lineShapeCount = static_cast<int>(LineShape::Five) + 1;

/// The four lines' shapes, four bits each.
using PointShapes = std::uint16_t;
/// Stands for a side's shapes under its own stone. Its code is 0, as that of a point with no shapes is.
inline constexpr PointShapes ownStone = 0xffff;

constexpr LineShape shapeOnLine(PointShapes shapes, int line) {
    return static_cast<LineShape>(shapes >> 4 * line & 15);
}

/// What the four lines make together. A suspect point seems a double three, which only the referee can
/// confirm.
enum class Threat : std::uint8_t {
    None,
    Foul,
    Suspect,
    Three,
    DoubleThree,
    SuspectFour,
    Four,
    LinkedFour,
    FourThree,
    OpenFour,
    Five
};

constexpr bool makesFour(Threat threat) {
    return threat >= Threat::SuspectFour;
}

Threat threatOf(PointShapes shapes, const Rules& rules, Side side);

/// Tables made once from the definitions of the shapes.
class ShapeTables {
public:
    static constexpr int reach = 5; ///< A five holds points four away, and one more decides an overline.

    static const ShapeTables& instance();

    /// `window` has two bits for each of 11 points: the low one if Black may use it, the high one if White
    /// may.
    LineShape shapeIn(std::uint64_t window, int side, bool overlineWins) const {
        return m_shapes[overlineWins][m_halves[0][window & 1023][side]]
                       [m_halves[1][window >> 12 & 1023][side]];
    }

    /// One number for all the orders of four shapes.
    std::uint16_t codeOf(PointShapes shapes) const { return m_codes[shapes]; }
    const std::vector<PointShapes>& shapesByCode() const { return m_shapesByCode; }

private:
    ShapeTables();
    void classify(bool overlineWins, unsigned left, unsigned right);

    /// A half is the points that a side may use, going outward: a bit for each, set for a stone, and then
    /// a 1.
    std::array<std::array<std::array<std::uint8_t, 2>, 1024>, 2> m_halves{};
    std::array<std::array<std::array<LineShape, 64>, 64>, 2> m_shapes{};
    std::array<std::uint16_t, 1 << 16> m_codes{};
    std::vector<PointShapes> m_shapesByCode;
};

} // namespace sanban::gomoku
