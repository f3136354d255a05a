#pragma once

#include "core/gomoku/opening_choice.h"

namespace sanban::gomoku {

/// The steps that an opening rule allows now, best first, each with its value to the player who takes it,
/// whichever colour that player ends with. `search` is given only positions that are free of the rule.
Report analyseOpening(const Position& position, const Request& request, const FreeSearch& search);

} // namespace sanban::gomoku
