#pragma once

#include "core/rules/move.h"

#include <cstdint>
#include <string>

namespace sanban {

/// A label, shape or arrow on the board. It explains a position, and means nothing to the rules.
struct Markup {
    enum class Kind : std::uint8_t { Label, Triangle, Square, Circle, Cross, Arrow };

    Kind kind = Kind::Circle;
    int cell = 0;      ///< For an arrow, its head. See Diagram for cells.
    int from = noCell; ///< An arrow's tail.
    std::string text;  ///< A label's, in UTF-8.

    static Markup label(int cell, std::string text) { return {Kind::Label, cell, noCell, std::move(text)}; }
    static Markup arrow(int from, int to) { return {Kind::Arrow, to, from}; }

    bool operator==(const Markup&) const = default;
};

} // namespace sanban
