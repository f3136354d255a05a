#pragma once

#include "tests/support/games.h"

namespace sanban {

/// A finished game of random moves between two named people. The opening has few choices, so that many games
/// share their first positions.
inline Record randomGame(const Game& game, Random& random, const std::string& first,
                         const std::string& second) {
    Record record{std::string(game.id()), game.completeOptions({}), {}, {Seat{first}, Seat{second}}};
    const auto state = game.start({});
    for (int ply = 0; !state->outcome().isOver(); ++ply) {
        const std::vector<Move> moves = state->legalMoves();
        const Move move =
            moves[random.below(ply < 4 ? std::min<std::size_t>(moves.size(), 2) : moves.size())];
        record.current = record.tree.add(record.current, stepOf(*state, move));
        state->play(move);
    }
    return record;
}

} // namespace sanban
