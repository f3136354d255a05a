#include "core/gomoku/engine/large_weights.h"

#include <bit>

namespace sanban::gomoku::large {

std::vector<int> termsOfCode(int code, const Rules& rules, Side side) {
    if (code == stoneCode)
        return {termCount - 1};
    return termsOf(ShapeTables::instance().shapesByCode()[code], rules, side);
}

const Weights& Weights::shipped() {
    static constexpr List list{
#include "resources/weights/gomoku-large.txt"
    };
    static const auto weights = std::bit_cast<Weights>(list);
    return weights;
}

} // namespace sanban::gomoku::large
