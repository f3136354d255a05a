#pragma once

#include "core/game/named_opening.h"
#include "core/othello/position.h"

namespace sanban::othello {

/// Every line begins with f5, and comes before the lines that continue it.
std::vector<NamedOpening> namedOpenings();

struct Definition;

inline std::vector<NamedOpening> namedOpeningsOf(const Definition& /*game*/, const Options& /*options*/) {
    return namedOpenings();
}

/// The opening that ends in exactly this position, in any orientation and by any order of moves.
std::optional<Reason> openingNameOf(const Position& position);

} // namespace sanban::othello
