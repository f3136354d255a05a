#pragma once

#include "tests/support/games.h"

namespace sanban {

/// The nodes of the moves that `reviewedGame` makes notable.
inline constexpr NodeId firstSidesBlunder = 3;
inline constexpr NodeId secondSidesMistake = 4;
inline constexpr NodeId firstSidesFind = 5;

/// A move and the next two, each the first legal one that does not end the game.
inline std::vector<std::string> quietLine(const State& from, std::optional<Move> avoided = {}) {
    std::vector<std::string> line;
    auto state = from.clone();
    for (int ply = 0; ply < 3; ++ply) {
        for (const Move move : state->legalMoves()) {
            auto next = state->clone();
            next->play(move);
            if (next->outcome().isOver() || (ply == 0 && move == avoided))
                continue;
            line.push_back(state->moveText(move));
            state = std::move(next);
            break;
        }
    }
    return line;
}

/// Five moves of any game, after which the person, who is the first side, resigns to level 1. Its review is
/// made up, so that a test of what is shown does not depend on an engine's opinion.
inline Record reviewedGame(const Game& game, int costOfBlunder = 500) {
    Record record = recordOf(game.id(), "");
    record.seats[1].player = "level1";
    const auto state = game.start(record.options);
    for (NodeId node = 1; node <= firstSidesFind; ++node) {
        const std::vector<std::string> own = quietLine(*state);
        const Move move = *state->parseMove(own.front());
        Assessment review{.mover = state->sideToMove(),
                          .best = own.front(),
                          .effort = 1,
                          .phase = Phase::Opening,
                          .cost = 0};
        if (node == firstSidesBlunder || node == secondSidesMistake) {
            const bool isBlunder = node == firstSidesBlunder;
            review.grade = isBlunder ? Grade::Blunder : Grade::Mistake;
            review.line = quietLine(*state, move);
            review.best = review.line.front();
            review.reply.assign(own.begin() + 1, own.end());
            review.bestChance = isBlunder ? 600 : 900;
            review.chance = isBlunder ? 100 : 750;
            review.cost = isBlunder ? costOfBlunder : 150;
            review.phase = Phase::Middlegame;
            if (isBlunder && !game.findings().empty())
                review.finding = {game.findings().front(), "a1", {0, 2}};
        } else if (node == firstSidesFind) {
            review.isGoodFind = true;
            review.line = own;
            review.bestChance = review.chance = 250;
        }
        state->play(move);
        record.current = record.tree.add(record.current, Step::move(own.front()));
        record.tree.setReview(node, review);
    }
    record.current = record.tree.add(record.current, Step::decide(decision::resign, Side::First));
    return record;
}

} // namespace sanban
