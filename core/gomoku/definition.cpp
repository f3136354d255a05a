#include "core/gomoku/definition.h"

#include "core/game/merit.h"
#include "core/gomoku/findings.h"
#include "core/gomoku/merits.h"

namespace sanban::gomoku {
namespace {

bool isRenju(const Options& options) {
    return Rules::from(options).set == RuleSet::Renju;
}

std::vector<Symmetry> symmetriesOf(const Position& position) {
    // Every opening rule but Swap2 measures from the centre point. On a board of even size that point lies
    // off the middle, and only one diagonal passes through it.
    const Rules& rules = position.rules();
    if (position.turn().isOpening && rules.opening != OpeningRule::Swap2 && rules.size % 2 == 0)
        return {Symmetry::Identity, Symmetry::Transpose};
    return {squareSymmetries.begin(), squareSymmetries.end()};
}

/// Hashes the progress of the opening rule, which the stones alone do not show.
std::uint64_t openingHashOf(const Position& position, Symmetry symmetry) {
    if (!position.turn().isOpening)
        return 0;
    const Opening& opening = position.opening();
    const int size = position.rules().size;
    std::uint64_t hash = zobristKey({static_cast<int>(opening.phase()), opening.offersWanted()});
    for (const int cell : opening.offers())
        hash ^= zobristKey({transformedCell(cell, symmetry, size, size)});
    return hash;
}

Phase phaseOf(const Position& position) {
    constexpr int stonesOfOpening = 10;
    const Diagram diagram = position.diagram();
    const int stones = diagram.piecesOf(Side::First) + diagram.piecesOf(Side::Second);
    return stones < stonesOfOpening ? Phase::Opening : Phase::Middlegame;
}

Position imageOf(const Position& position, Symmetry symmetry) {
    return Position::compose(position.rules(), transformed(position.diagram(), symmetry));
}

} // namespace

Definition::Features Definition::features() {
    return {
        .optionSpecs = Rules::optionSpecs(),
        .completeOptions = [](const Options& given) { return Rules::from(given).options(); },
        .allowsPass = isRenju,
        .allowsDrawOffers = isRenju,
        .symmetries = symmetriesOf,
        .extraHash = openingHashOf,
        .notesOn = Position::notesOn,
        .handicaps = [](const Options& options,
                        Side weaker) { return handicaps(Rules::from(options), weaker); },
        .coaching = {.scorePerLogit = 300,
                     .reviewNodes = 70'000,
                     .puzzleGoal = Goal::ForcedWin,
                     .longestPuzzle = 10,
                     .ladder = {88, 86, 67, 88, 72, 70, 68, 79, 65},
                     .linePlies = 10},
        .explain = explain,
        .findings = joined(finding::all, merit::all),
        .praise = praise,
        .phaseOf = phaseOf,
        .imageOf = imageOf,
    };
}

} // namespace sanban::gomoku
