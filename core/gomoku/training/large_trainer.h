#pragma once

#include "core/gomoku/training/large_learner.h"

namespace sanban::gomoku::large {

/// Training goes in rounds, which count from 1: batches of self-play, and then a fit to the games so far.
/// Each step depends only on what is passed to it, so training can go on from its saved games and weights.
struct Plan {
    /// From this round on, the games are searched with twice the nodes, and the earlier ones are left out.
    static constexpr int firstDeepRound = 4;

    int rounds = 5;
    int games = 500;   ///< In a batch.
    int nodes = 2'000; ///< For a move of the small network.

    /// Batches count from 0. The first round has the most, as the small network plays quickly.
    static int batchesAfter(int round);
    int nodesOfLargeNetwork(int batch) const;
};

/// With no weights, as in the first round, the small network plays.
std::vector<TrainingGame> playBatch(const Plan& plan, int batch, const Weights* weights);

struct Fit {
    std::unique_ptr<Weights> weights;
    Learner::Loss loss; ///< The mean over the last tenth of the steps.
};

/// Fits the last round's weights, or with none random ones, to the games.
Fit fitRound(int round, const std::vector<TrainingGame>& games, const Weights* weights);

/// As resources/weights/gomoku-large.txt holds them.
std::string textOf(const Weights& weights);
/// Throws std::runtime_error unless the text is as `textOf` writes it.
std::unique_ptr<Weights> parseWeights(const std::string& text);

} // namespace sanban::gomoku::large
