#include "core/coach/grading.h"

#include "core/search/score.h"

#include <algorithm>
#include <cmath>

namespace sanban {
namespace {

constexpr int pliesInPlainSight = 3;

int rounded(double value) {
    return static_cast<int>(std::lround(value));
}

Grade gradeOfCost(int cost) {
    for (const Grade grade : {Grade::Blunder, Grade::Mistake, Grade::Inaccuracy}) {
        if (cost >= leastCostOf(grade))
            return grade;
    }
    return Grade::Good;
}

void raiseTo(Grade grade, Grading& grading) {
    grading.grade = std::max(grading.grade, grade);
    grading.cost = std::max(grading.cost, leastCostOf(grade));
}

/// A score on a scale that goes on growing where the chance has stopped: the log-odds near an even game,
/// compressed further out, and beyond all of those a forced win, which counts for more the nearer it is.
double standingOf(const Score& score, const Coaching& coaching) {
    constexpr double mostForEstimate = 5;
    if (isDecisive(score.value))
        return std::copysign(mostForEstimate + 1 + 4 * std::exp(-pliesToEnd(score.value) / 6.0), score.value);
    const double logOdds = 1.0 * score.value / coaching.scorePerLogit;
    return std::clamp(2 * std::asinh(logOdds / 2), -mostForEstimate, mostForEstimate);
}

/// Each point has a cost of its own, so that it counts in a decided game, and about twice that in a close
/// one.
void gradeByPoints(const Score& best, const Score& played, const Coaching& coaching, int effort,
                   Grading& grading) {
    constexpr int costOfPoint = 10;
    constexpr int pointsNeverGood = 6;
    constexpr double usualErrorInPoints = 2;
    const double points = 1.0 * (best.value - played.value) / coaching.scorePerPoint;
    grading.loss = std::max(0, rounded(points));
    grading.lead = rounded(1.0 * played.value / coaching.scorePerPoint);
    if (grading.loss == 0)
        return;
    grading.cost = rounded(costOfPoint * points + (grading.bestChance - grading.chance) / 3.0);
    grading.grade = gradeOfCost(grading.cost);
    // A move is called bad only if it still would be after the error of the estimates is taken off.
    const double error = grading.isExact ? 0 : usualErrorInPoints / std::cbrt(effort);
    if (grading.cost * (1 - error / points) < leastCostOf(Grade::Inaccuracy))
        grading.grade = Grade::Good;
    if (grading.loss >= pointsNeverGood)
        raiseTo(Grade::Inaccuracy, grading);
    if (grading.isExact && best.verdict == played.verdict)
        grading.capAt(Grade::Mistake);
}

void gradeByChances(const Score& best, const Score& played, const Coaching& coaching, Grading& grading) {
    constexpr int costOfStanding = 60;
    constexpr int costOfPlainLoss = 2 * leastCostOf(Grade::Blunder);
    grading.cost = grading.bestChance - grading.chance;
    if (!coaching.isSolved) {
        // Only a change in the chances makes a blunder, but a decided game still has its mistakes.
        const int slip =
            rounded(costOfStanding * (standingOf(best, coaching) - standingOf(played, coaching)));
        grading.cost = std::max(grading.cost, std::min(slip, leastCostOf(Grade::Blunder) - 1));
    }
    const bool losesPlainly = played.value <= lossIn(1 + pliesInPlainSight);
    if (losesPlainly && !isLosing(best.value))
        grading.cost = std::max(grading.cost, costOfPlainLoss);
    grading.grade = gradeOfCost(grading.cost);
    // A slower win is still a win, and a lost game is still lost.
    if (isWinning(played.value) || (isLosing(best.value) && !coaching.isSolved))
        grading.capAt(Grade::Inaccuracy);
    const bool winsPlainly = best.value >= winIn(pliesInPlainSight);
    const bool endsNow = best.value >= winIn(1) || played.value <= lossIn(1);
    grading.isOversight = endsNow || ((winsPlainly || losesPlainly) && played.value < best.value - 2);
}

} // namespace

void Grading::capAt(Grade worst) {
    const auto next = static_cast<Grade>(static_cast<int>(worst) + 1);
    grade = std::min(grade, worst);
    cost = std::min(cost, leastCostOf(next) - 1);
}

int chanceOf(const Score& score, const Coaching& coaching) {
    if (!isDecisive(score.value))
        return rounded(certain / (1 + std::exp(-1.0 * score.value / coaching.scorePerLogit)));
    constexpr double pliesOfSight = 12;
    const double nearness = coaching.isSolved ? std::exp((1 - pliesToEnd(score.value)) / pliesOfSight) : 1;
    return rounded(certain * (0.5 + std::copysign(0.125 + 0.375 * nearness, score.value)));
}

Grading gradingOf(const Score& best, const Score& played, const Coaching& coaching, int effort) {
    // Beside an estimate, a win counts in full however far away it is. Otherwise a good estimate would
    // outrank it.
    const auto isEstimate = [](const Score& score) { return score.value != 0 && !isDecisive(score.value); };
    Coaching scale = coaching;
    scale.isSolved = coaching.isSolved && !isEstimate(best) && !isEstimate(played);

    Grading grading{.bestChance = chanceOf(best, scale),
                    .chance = chanceOf(played, scale),
                    .isExact = best.verdict != Verdict::Unknown && played.verdict != Verdict::Unknown};
    if (coaching.scorePerPoint > 0)
        gradeByPoints(best, played, scale, effort, grading);
    else if (played.value < best.value)
        gradeByChances(best, played, scale, grading);
    if (verdictLost(best.verdict, played.verdict))
        raiseTo(Grade::Mistake, grading);
    if (grading.grade == Grade::Best)
        grading.bestChance = grading.chance;
    grading.cost = std::min(grading.cost, certain);
    return grading;
}

std::optional<Finding> verdictLost(Verdict best, Verdict played) {
    if (best == Verdict::Win && (played == Verdict::Loss || played == Verdict::Draw))
        return Finding{played == Verdict::Loss ? finding::winToLoss : finding::winToDraw};
    if (best == Verdict::Draw && played == Verdict::Loss)
        return Finding{finding::drawToLoss};
    return std::nullopt;
}

} // namespace sanban
