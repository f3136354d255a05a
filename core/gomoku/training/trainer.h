#pragma once

#include "core/gomoku/training/learner.h"

#include <deque>

namespace sanban::gomoku {

class Engine;

/// Learns the weights from self-play. Values are fitted to a blend of the search's scores and the games'
/// results, and policy scores to the moves that the search chose.
class Trainer {
public:
    struct Plan {
        int rounds = 50;
        int games = 400;   ///< In each round.
        int nodes = 2'000; ///< For a move in the last round. Earlier rounds, which have less to learn from,
                           ///< get fewer.
    };

    explicit Trainer(const Plan& plan) : m_plan(plan), m_learner(m_random), m_weights(m_learner.weights()) {}

    const Weights& weights() const { return m_weights; }
    /// Plays and learns. Rounds count from 1.
    Learner::Loss playRound(int round);

private:
    Position randomOpening(const Rules& rules);
    Position evenOpening(const Rules& rules, Engine& engine);
    void playGame(const Evaluation& evaluation, Engine& engine, std::uint64_t nodes);

    Plan m_plan;
    Random m_random{1};
    Learner m_learner;
    Weights m_weights;
    std::deque<Sample> m_samples; ///< The latest.
};

/// As resources/weights/gomoku.txt holds them.
std::string textOf(const Weights& weights);

} // namespace sanban::gomoku
