#pragma once

#include <cstdint>

namespace sanban::dobutsu {

/// Plies to the end with best play: odd when the side to move wins, even when it loses.
using Value = std::uint8_t;

inline constexpr Value drawn = 255;

constexpr bool isWin(Value value) {
    return value != drawn && value % 2 == 1;
}

constexpr bool isLoss(Value value) {
    return value % 2 == 0;
}

/// What a move is worth to its maker, if it leaves the opponent `value`.
constexpr Value valueBefore(Value value) {
    return value == drawn ? drawn : static_cast<Value>(value + 1);
}

/// Higher for a faster win and a longer defence.
constexpr int preferenceOf(Value value) {
    return value == drawn ? 0 : isWin(value) ? drawn - value : value - drawn;
}

constexpr Value better(Value one, Value other) {
    return preferenceOf(one) >= preferenceOf(other) ? one : other;
}

} // namespace sanban::dobutsu
