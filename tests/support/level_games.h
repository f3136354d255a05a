#pragma once

#include "core/game/game.h"
#include "core/game/replay.h"
#include "core/search/level.h"
#include "core/search/random.h"

#include <limits>

namespace sanban {

/// A game between two levels, first side first, with nobody in its seats. Up to level 9 its moves are the
/// same on every machine.
inline Record gameBetweenLevels(const Game& game, std::array<int, 2> levels, Random& random,
                                int mostMoves = std::numeric_limits<int>::max()) {
    Record record{std::string(game.id()), game.completeOptions({})};
    const auto engine = game.createEngine();
    const auto state = game.start(record.options);
    while (!state->outcome().isOver() && record.tree.size() <= mostMoves) {
        const Move move =
            engine->choose(*state, levelId(levels[indexOf(state->sideToMove())]), {.seed = random.next()});
        record.current = record.tree.add(record.current, stepOf(*state, move));
        state->play(move);
    }
    return record;
}

} // namespace sanban
