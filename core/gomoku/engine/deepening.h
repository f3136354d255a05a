#pragma once

#include "core/gomoku/engine/searcher.h"

namespace sanban::gomoku {

/// Whether the goal wants proofs, for which the search must leave no defence out.
constexpr bool isThorough(Goal goal) {
    return goal == Goal::Solve || goal == Goal::Prove;
}

/// Ranks the moves by iterative deepening, on as many threads as the request allows. `table` is the
/// searcher's.
Report deepen(Searcher& searcher, HashTable& table, const std::vector<Choice>& choices, int lines,
              const Request& request);

} // namespace sanban::gomoku
