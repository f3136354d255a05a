#pragma once

#include "core/othello/training/learner.h"

#include <string>

namespace sanban::othello {

/// Learns an evaluation from nothing, in rounds of self-play that search deeper as it goes.
class Training {
public:
    static constexpr int usualGamesPerRound = 5000;

    struct Round {
        SelfPlay plan;
        double error = 0; ///< Root mean square in discs, on boards not yet learnt from.
    };

    Training(Learner& learner, int gamesPerRound) : m_learner(learner), m_gamesPerRound(gamesPerRound) {}

    int roundCount() const;
    int roundsDone() const { return m_roundsDone; }
    Round playRound();

    /// A training that resumes from its checkpoint gives the same weights as one that never stopped.
    std::string checkpoint() const;
    /// False, with nothing changed, unless `checkpoint` is whole and has the same games per round.
    bool resume(const std::string& checkpoint);

private:
    Learner& m_learner;
    int m_gamesPerRound;
    int m_roundsDone = 0;
};

} // namespace sanban::othello
