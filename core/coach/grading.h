#pragma once

#include "core/game/game.h"

// How two scores become a grade. Nothing here searches.

namespace sanban {

/// The least cost of a move of this grade. See Assessment::cost.
constexpr int leastCostOf(Grade grade) {
    constexpr std::array costs{0, 0, 50, 120, 250};
    return costs[static_cast<int>(grade)];
}

/// A score as the mover's chance, from 0 to `certain`. A lead in points has the same chance whether it is
/// proved or estimated. In a solved game, a win counts for more the nearer it is.
int chanceOf(const Score& score, const Coaching& coaching);

/// The scores of two moves of one position, set against each other.
struct Grading {
    Grade grade = Grade::Best;
    int cost = 0;
    int bestChance = 0;
    int chance = 0;
    std::optional<int> loss;
    std::optional<int> lead;
    bool isExact = false;
    /// The move missed a short win, or allowed the opponent one. That needs explaining even in a decided
    /// game.
    bool isOversight = false;

    bool needsReason() const { return grade >= Grade::Inaccuracy || isOversight; }
    /// Lowers the grade and the cost to at most those of `worst`, which is milder than a blunder.
    void capAt(Grade worst);
};

/// `effort` is that of the search which gave the scores. The less it is, the more an estimate is doubted.
Grading gradingOf(const Score& best, const Score& played, const Coaching& coaching, int effort);

/// Says that a proved win or draw was spoilt, if it was.
std::optional<Finding> verdictLost(Verdict best, Verdict played);

} // namespace sanban
