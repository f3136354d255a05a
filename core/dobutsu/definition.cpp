#include "core/dobutsu/definition.h"

#include "core/dobutsu/findings.h"
#include "core/dobutsu/merits.h"
#include "core/game/merit.h"

namespace sanban::dobutsu {

Definition::Features Definition::features() {
    return {
        .symmetries =
            [](const Position&) {
                return std::vector{Symmetry::Identity, Symmetry::MirrorLeftRight};
            },
        .handicaps = [](const Options&, Side weaker) { return handicaps(weaker); },
        .coaching = {.scorePerLogit = 500,
                     .reviewNodes = 100'000,
                     .longestPuzzle = 8,
                     .ladder = {79, 85, 75, 82, 73, 75, 77, 63, 75},
                     .isSolved = true,
                     .linePlies = 12},
        .explain = explain,
        .findings = joined(finding::all, merit::all),
        .praise = praise,
        .phaseOf =
            [](const Position& position) {
                constexpr int movesOfOpening = 10;
                return position.moveNumber() <= movesOfOpening ? Phase::Opening : Phase::Middlegame;
            },
    };
}

} // namespace sanban::dobutsu
