#pragma once

#include "core/game/markup.h"

#include <vector>

namespace sanban {

/// Arrows for moves that carry a piece, and circles for those that place one.
inline std::vector<Markup> markupOfMoves(const std::vector<Move>& moves) {
    std::vector<Markup> markup;
    for (const Move move : moves) {
        if (move.hasCell())
            markup.push_back(move.from == noCell ? Markup{Markup::Kind::Circle, move.to}
                                                 : Markup::arrow(move.from, move.to));
    }
    return markup;
}

} // namespace sanban
