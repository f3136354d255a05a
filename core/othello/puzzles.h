#pragma once

#include "core/puzzle/rules.h"

namespace sanban::othello {

struct Definition;

std::shared_ptr<const PuzzleRules> puzzleRulesOf(const Definition&, const Game& game);

} // namespace sanban::othello
