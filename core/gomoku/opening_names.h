#pragma once

#include "core/game/named_opening.h"
#include "core/gomoku/grid.h"

namespace sanban::gomoku {

/// Which of the 26 renju openings the cells of the first three moves make, if any.
std::optional<Reason> openingNameOf(const Grid& grid, const std::array<int, 3>& cells);

struct Definition;

/// The 26 openings, from the centre of the board that the options give.
std::vector<NamedOpening> namedOpeningsOf(const Definition& game, const Options& options);

} // namespace sanban::gomoku
