#include "core/dobutsu/merits.h"

#include "core/dobutsu/coaching.h"
#include "core/dobutsu/course.h"
#include "core/dobutsu/findings.h"
#include "core/dobutsu/tactics.h"
#include "core/game/merit.h"

#include <algorithm>

namespace sanban::dobutsu {
namespace {

/// The faults whose merit needs no look at the board.
constexpr auto opposites = std::to_array<Opposite>({
    {finding::allowsTryAtOnce, merit::stopsTry},
    {finding::allowsTry, merit::stopsTry},
    {finding::allowsFork, merit::avoidsFork},
    {finding::missedCapture, merit::catches},
    {finding::missedPiece, merit::winsPiece},
    {finding::noSafeMove, merit::keepsSafeMoves},
    {finding::fewSafeMoves, merit::keepsSafeMoves},
    {finding::missedZugzwang, merit::squeezes},
    {finding::allowsPromotion, merit::stopsHen},
    {finding::wastedDrop, merit::keepsHand},
    {finding::lionHemmedIn, merit::givesRoom},
    {finding::freesLion, merit::hemsIn},
    {finding::losesGround, merit::holdsGround},
    {finding::wastedMove, merit::losesNoTime},
    {finding::deadChick, merit::keepsChickAlive},
    {finding::repeats, merit::avoidsRepeating},
});

/// Whether the animal that the fault is about is under attack now, and is not caught in the better line.
bool savesAnimal(const Course& course, const Finding& fault) {
    const Board& board = course.before(0);
    const auto isNamed = [&](const std::optional<Animal>& animal) {
        return animal && animal->owner == board.toMove &&
               fault.subject == finding::animals[animal->kind].words();
    };
    for (int ply = 1; ply < std::min(course.length(), pliesInSight); ply += 2) {
        if (isNamed(course.before(ply).squares[course.move(ply).to]))
            return false;
    }
    return std::ranges::any_of(fault.cells, [&](int square) {
        return isNamed(board.squares[square]) && board.isAttacked(square, opponent(board.toMove));
    });
}

std::optional<Reason> meritOnBoard(const Course& course, const Finding& fault) {
    const Board& board = course.before(0);
    const auto is = [&](auto... reasons) { return ((fault.reason == reasons) || ...); };
    if (is(finding::missedWinAtOnce, finding::missedWin))
        return course.ending().reason == reason::lionTry ? merit::headsForTry : merit::huntsLion;
    const bool losesSoon =
        course.ending().winner() == opponent(board.toMove) && course.length() <= pliesInSight + 1;
    if (is(finding::losesLion) && losesSoon)
        return merit::holdsOut;
    // In check, that is the first thing to say of any answer.
    if (isInCheck(board, board.toMove) && !isInCheck(course.after(0), board.toMove))
        return merit::savesLion;
    if (is(finding::leftLion, finding::losesLion))
        return losesSoon ? merit::holdsOut : merit::guardsLion;
    if (is(finding::hangsPiece, finding::leftUnguarded, finding::losesPiece, finding::badExchange,
           finding::allowsDrop))
        return savesAnimal(course, fault) ? merit::savesPiece : merit::keepsPiece;
    if (is(finding::missedFork))
        return targetsOf(course.after(0), course.move(0).to).size() > 1 ? merit::forks : merit::winsPiece;
    return std::nullopt;
}

} // namespace

std::optional<Finding> praise(const Position& position, const RankedMove& best, const Finding& fault) {
    if (const auto merit = meritOnBoard(Course(position.board(), best), fault))
        return meritOver(fault, *merit, best.move);
    return oppositeOf(fault, opposites, best.move);
}

} // namespace sanban::dobutsu
