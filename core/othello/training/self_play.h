#pragma once

#include "core/othello/evaluation/evaluation.h"
#include "core/search/random.h"

namespace sanban::othello {

/// A board on which the side to move has a move, and its worth in discs.
struct Sample {
    Board board;
    float target = 0;
};

struct SelfPlay {
    int games = 0;
    int depth = 0;
    int solvedEmpties = 0;        ///< From here on both sides play perfectly.
    bool keepsGamesClose = false; ///< Only the network plays such games.
};

/// Plays games and returns their boards, shuffled, with temporal-difference targets: each blends the board's
/// own search value with those later in its game (Sutton's TD(lambda)).
std::vector<Sample> playSamples(const Weights& weights, const SelfPlay& plan, Random& random);
/// The same with the network, whose searches beyond two plies use the hash table and ProbCut.
std::vector<Sample> playSamples(const Network& network, const SelfPlay& plan, Random& random);

} // namespace sanban::othello
