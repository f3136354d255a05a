#pragma once

#include "core/gomoku/engine.h"
#include "core/search/random.h"

namespace sanban::gomoku {

/// A game that an engine played against itself, with what it thought of each position.
struct TrainingGame {
    struct Turn {
        int played = noCell;
        int best = noCell; ///< The search's choice. The stones of the opening have none.
        int value = 0;     ///< For the side to move.

        bool operator==(const Turn&) const = default;
    };

    Rules rules;
    std::vector<Turn> turns;
};

/// A few stones at random, anywhere on the board and often by an edge, that the engine finds roughly even.
Position evenRandomOpening(const Rules& rules, Engine& engine, Random& random);

/// The opening's stones, in an order in which they could have been played.
std::vector<TrainingGame::Turn> turnsLeadingTo(const Position& opening);

/// Plays games under a mix of rule sets and board sizes, with that many nodes for a move.
std::vector<TrainingGame> playTrainingGames(Engine& engine, int count, std::uint64_t nodes, Random& random);

/// A line of numbers for each game.
std::string textOf(const std::vector<TrainingGame>& games);
/// Throws std::runtime_error unless the text is as `textOf` writes it.
std::vector<TrainingGame> parseTrainingGames(const std::string& text);

} // namespace sanban::gomoku
