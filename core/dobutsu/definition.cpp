#include "core/dobutsu/definition.h"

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
                     .isSolved = true},
        .explain = explain,
        .findings = {finding::leftLion, finding::losesLion, finding::allowsTryAtOnce, finding::allowsTry,
                     finding::missedWinAtOnce, finding::missedWin},
        .phaseOf =
            [](const Position& position) {
                constexpr int movesOfOpening = 10;
                return position.moveNumber() <= movesOfOpening ? Phase::Opening : Phase::Middlegame;
            },
    };
}

} // namespace sanban::dobutsu
