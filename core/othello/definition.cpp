#include "core/othello/definition.h"

namespace sanban::othello {

Definition::Features Definition::features() {
    return {
        .symmetries =
            [](const Position&) { return std::vector(squareSymmetries.begin(), squareSymmetries.end()); },
        .balancedOpenings = balancedOpenings,
        .handicaps = [](const Options&, Side weaker) { return handicaps(weaker); },
        .classicPlayers = {{"greedy", greedyMove}, {"priority", priorityMove}},
        .coaching = {.scorePerLogit = 800,
                     .reviewNodes = 1'500'000,
                     .longestPuzzle = 6,
                     .ladder = {82, 79, 81, 76, 84, 89, 82, 98, 90}},
        .explain = explain,
        .findings = {finding::gaveCorner, finding::missedCorner},
    };
}

} // namespace sanban::othello
