#include "core/othello/definition.h"

#include "core/game/merit.h"
#include "core/othello/coaching/line.h"
#include "core/othello/merits.h"
#include "core/othello/symmetry.h"

namespace sanban::othello {
namespace {

Phase reviewPhaseOf(const Position& position) {
    const int empties = std::popcount(position.board().empties());
    return empties > 40 ? Phase::Opening : empties > 20 ? Phase::Middlegame : Phase::Endgame;
}

Position imageOf(const Position& position, Symmetry symmetry) {
    return {transformed(position.board(), symmetry), position.sideToMove()};
}

} // namespace

Definition::Features Definition::features() {
    return {
        .symmetries =
            [](const Position&) { return std::vector(squareSymmetries.begin(), squareSymmetries.end()); },
        .balancedOpenings = balancedOpenings,
        .handicaps = [](const Options&, Side weaker) { return handicaps(weaker); },
        .classicPlayers = {{"greedy", greedyMove}, {"priority", priorityMove}},
        .coaching = {.scorePerLogit = 800,
                     .reviewNodes = 1'000'000,
                     .longestPuzzle = 6,
                     .ladder = {82, 79, 81, 76, 84, 89, 82, 98, 98},
                     .scorePerPoint = 100,
                     .linePlies = pliesInSight},
        .explain = explain,
        .findings = joined(finding::all, merit::all),
        .praise = praise,
        .phaseOf = reviewPhaseOf,
        .imageOf = imageOf,
    };
}

} // namespace sanban::othello
