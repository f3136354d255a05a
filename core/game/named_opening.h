#pragma once

#include "core/rules/position.h"

#include <functional>

namespace sanban {

/// An opening that players know by name.
struct NamedOpening {
    Reason name;
    std::string moves; ///< From the usual start, separated by spaces.
};

/// The named openings of the game with that id, under complete options. A game may have none.
using NamedOpenings = std::function<std::vector<NamedOpening>(std::string_view game, const Options& options)>;

} // namespace sanban
