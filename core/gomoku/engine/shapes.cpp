#include "core/gomoku/engine/shapes.h"

#include <algorithm>
#include <bit>

namespace sanban::gomoku {
namespace {

using enum LineShape;

class ShapeCounts {
public:
    void add(LineShape shape) { ++m_counts[static_cast<int>(shape)]; }
    int operator()(LineShape shape) const { return (*this)(shape, shape); }

    int operator()(LineShape weakest, LineShape strongest) const {
        int sum = 0;
        for (int shape = static_cast<int>(weakest); shape <= static_cast<int>(strongest); ++shape)
            sum += m_counts[shape];
        return sum;
    }

private:
    std::array<int, lineShapeCount + 1> m_counts{};
};

int lengthOf(unsigned half) {
    return static_cast<int>(std::bit_width(half)) - 1;
}

std::uint8_t halfOf(unsigned points, bool nearestIsLast, int side) {
    unsigned stones = 0;
    int length = 0;
    for (; length < ShapeTables::reach; ++length) {
        const unsigned point = points >> 2 * (nearestIsLast ? ShapeTables::reach - 1 - length : length) & 3;
        if ((point >> side & 1) == 0)
            break;
        stones |= (point == 3 ? 0U : 1U) << length;
    }
    return static_cast<std::uint8_t>(stones | 1U << length);
}

LineShape shapeLeadingTo(const ShapeCounts& next, int run) {
    if (next(Five) > 0)
        return next(Five) == 1 ? Four : run == 4 ? StraightFour : TwoFours;
    if (next(StraightFour) > 0)
        return next(StraightFour) == 1 ? Three : WideThree;
    if (next(Four, TwoFours) > 0)
        return ClosedThree;
    if (const int threes = next(Three, WideThree); threes > 0)
        return threes < 3 ? Two : threes == 3 ? WideTwo : WidestTwo;
    if (next(ClosedThree) > 0)
        return ClosedTwo;
    if (next(Two, WidestTwo) > 0)
        return OpenOne;
    return next(ClosedTwo) > 0 ? ClosedOne : Dead;
}

} // namespace

Threat threatOf(PointShapes shapes, const Rules& rules, Side side) {
    ShapeCounts count;
    for (int line = 0; line < 4; ++line)
        count.add(shapeOnLine(shapes, line));
    const int fours = count(Four, StraightFour) + count(TwoFours);
    const int threes = count(Three, WideThree);
    if (count(Five) > 0)
        return Threat::Five;
    if ((rules.hasFouls(side) && count(Overline) > 0) || (rules.forbidsDoubleFour(side) && fours > 1))
        return Threat::Foul;
    if (rules.hasFouls(side) && threes > 1)
        return fours > 0 ? Threat::SuspectFour : Threat::Suspect;
    if (fours > 1 || count(StraightFour) > 0)
        return Threat::OpenFour;
    if (fours > 0)
        return threes > 0                    ? Threat::FourThree
               : count(Two, ClosedThree) > 0 ? Threat::LinkedFour
                                             : Threat::Four;
    return threes > 1 ? Threat::DoubleThree : threes > 0 ? Threat::Three : Threat::None;
}

const ShapeTables& ShapeTables::instance() {
    static const ShapeTables tables;
    return tables;
}

ShapeTables::ShapeTables() {
    for (unsigned points = 0; points < 1024; ++points) {
        for (const int side : {0, 1}) {
            m_halves[0][points][side] = halfOf(points, true, side);
            m_halves[1][points][side] = halfOf(points, false, side);
        }
    }
    // Adding a stone makes a half's number larger. So in descending order, every successor of a half is done
    // before the half itself.
    for (unsigned left = 63; left > 0; --left) {
        for (unsigned right = 63; right > 0; --right) {
            classify(false, left, right);
            classify(true, left, right);
        }
    }
    for (unsigned shapes = 0; shapes < m_codes.size(); ++shapes) {
        std::array<unsigned, 4> lines{shapes & 15, shapes >> 4 & 15, shapes >> 8 & 15, shapes >> 12};
        std::ranges::sort(lines);
        // The sorted order of the four shapes has the smallest number, so the loop meets it first.
        const unsigned smallest = lines[0] << 12 | lines[1] << 8 | lines[2] << 4 | lines[3];
        if (smallest != shapes) {
            m_codes[shapes] = m_codes[smallest];
        } else if (lines[3] < lineShapeCount) {
            m_codes[shapes] = static_cast<std::uint16_t>(m_shapesByCode.size());
            m_shapesByCode.push_back(static_cast<PointShapes>(shapes));
        }
    }
}

void ShapeTables::classify(bool overlineWins, unsigned left, unsigned right) {
    auto& shapes = m_shapes[overlineWins];
    const auto runIn = [](unsigned half) { return std::min(std::countr_one(half), lengthOf(half)); };
    const int run = 1 + runIn(left) + runIn(right);
    if (run >= 5) {
        shapes[left][right] = run == 5 || overlineWins ? Five : Overline;
        return;
    }
    ShapeCounts next;
    for (int step = 0; step < reach; ++step) {
        const unsigned stone = 1U << step;
        if (step < lengthOf(left) && (left & stone) == 0)
            next.add(shapes[left | stone][right]);
        if (step < lengthOf(right) && (right & stone) == 0)
            next.add(shapes[left][right | stone]);
    }
    shapes[left][right] = shapeLeadingTo(next, run);
}

} // namespace sanban::gomoku
