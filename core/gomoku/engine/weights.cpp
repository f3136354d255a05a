#include "core/gomoku/engine/weights.h"

#include <algorithm>
#include <bit>

namespace sanban::gomoku {
namespace {

constexpr int farthestNear = 5;
constexpr int largestOffset = farthestNear * (Grid::stride + 1);

constexpr auto nearnessByOffset = [] {
    std::array<std::uint8_t, largestOffset + 1> classes{};
    classes.fill(nearnessCount - 1);
    for (int down = 0; down <= farthestNear; ++down) {
        for (int across = down == 0 ? 0 : -farthestNear; across <= farthestNear; ++across) {
            const int wide = std::max(across, -across);
            classes[down * Grid::stride + across] =
                static_cast<std::uint8_t>((farthestNear + 1) * std::max(down, wide) + std::min(down, wide));
        }
    }
    return classes;
}();

} // namespace

Style styleOf(const Rules& rules, Side side) {
    if (rules.set == RuleSet::Renju)
        return side == Side::First ? Style::RenjuBlack : Style::RenjuWhite;
    return rules.set == RuleSet::House ? Style::House : Style::Free;
}

std::vector<int> termsOf(PointShapes shapes, const Rules& rules, Side side) {
    const int styleStart = shapeTermCount + static_cast<int>(styleOf(rules, side)) * styleTermCount;
    constexpr int mostTerms = 2 * (4 + 6) + 1;
    std::vector<int> terms;
    terms.reserve(mostTerms);
    const auto add = [&](int strongest, int term) {
        if (strongest >= static_cast<int>(LineShape::ClosedTwo))
            terms.insert(terms.end(), {term, styleStart + term});
    };
    for (int line = 0; line < 4; ++line) {
        const int shape = static_cast<int>(shapeOnLine(shapes, line));
        add(shape, shape);
        for (int earlier = 0; earlier < line; ++earlier) {
            const int other = static_cast<int>(shapeOnLine(shapes, earlier));
            const int stronger = std::max(shape, other);
            add(stronger, lineShapeCount + stronger * (stronger + 1) / 2 + std::min(shape, other));
        }
    }
    if (const Threat threat = threatOf(shapes, rules, side); threat != Threat::None)
        terms.push_back(styleStart + shapeTermCount + static_cast<int>(threat));
    return terms;
}

int nearnessOf(int point, int other) {
    const int offset = std::abs(point - other);
    return other == noPoint || offset > largestOffset ? nearnessCount - 1 : nearnessByOffset[offset];
}

const Weights& Weights::shipped() {
    static constexpr List list{
#include "resources/weights/gomoku.txt"
    };
    static const auto weights = std::bit_cast<Weights>(list);
    return weights;
}

} // namespace sanban::gomoku
