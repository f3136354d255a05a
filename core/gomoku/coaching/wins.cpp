#include "core/gomoku/coaching/wins.h"

#include "core/gomoku/findings.h"
#include "core/gomoku/forced_win.h"

namespace sanban::gomoku {
namespace {

constexpr std::uint64_t proofNodes = 30'000;

/// The words for each way to win, as the side that missed it or the side that allowed it hears them.
struct Words {
    Reason straightFour;
    Reason fourThree;
    Reason doubleThreat;
    Reason fours;
    Reason threes;
    Reason trap;
    Reason preparation;
};

constexpr Words missed{finding::missedStraightFour, finding::missedFourThree, finding::missedDoubleThreat,
                       finding::missedFours,        finding::missedThrees,    finding::missedFoulTrap,
                       finding::missedPreparation};
constexpr Words allowed{finding::allowedFours,      finding::allowedFourThree, finding::allowedDoubleThreat,
                        finding::allowedFours,      finding::allowedThrees,    finding::allowedFoulTrap,
                        finding::allowedPreparation};

Win describe(const Position& position, const ForcedWin& win, const Words& words) {
    // A four, its block, a straight four, a block and the five.
    constexpr std::size_t pliesOfFourThree = 5;
    // A trap that lies deeper in a win by threes is only one of its branches.
    constexpr std::size_t pliesOfTrap = 7;
    const Course course(position, {win.line.front(), {}, win.line});
    const Shapes shapes = course.shapes(0);
    const int threes = countOf(shapes, Shape::Three);
    const WinKind kind = win.by == Forcing::Fours ? WinKind::Fours : WinKind::Threes;
    if (countOf(shapes, Shape::StraightFour) > 0)
        return {WinKind::StraightFour, course.findingAt(words.straightFour, 0)};
    if (win.trap != noCell && (kind == WinKind::Fours || win.line.size() <= pliesOfTrap))
        return {kind, {words.trap, position.moveText(Move::at(win.trap)), {win.trap, course.cell(0)}}};
    if (foursIn(shapes) > 1 || (foursIn(shapes) == 0 && threes > 1))
        return {kind, course.findingAt(words.doubleThreat, 0)};
    if (course.isFour(0) && threes > 0 && win.line.size() <= pliesOfFourThree)
        return {kind, course.findingAt(words.fourThree, 0)};
    return {kind, course.findingAt(kind == WinKind::Fours ? words.fours : words.threes, 0)};
}

/// `ply` is the winner's first in the line.
Win preparedWin(const Course& course, int ply, const Words& words) {
    constexpr int pliesOfPreparation = 4;
    const Side side = course.sideAt(ply);
    if (course.winner() != side || course.cell(ply) == noCell)
        return {};
    for (int later = ply + 2; later <= ply + pliesOfPreparation && later < course.length(); later += 2) {
        if (findForcedWin(course.before(later), side, {.nodes = proofNodes}))
            return {WinKind::Prepared, course.findingAt(words.preparation, ply)};
    }
    return {};
}

} // namespace

Win ownWinIn(const Course& course) {
    const Position& position = course.before(0);
    if (course.isFour(0) || course.isThree(0) ||
        !cellsMaking(position, course.sideAt(1), Shape::Five).empty()) {
        const WinQuery query{.nodes = proofNodes, .first = Move::at(course.cell(0))};
        if (const ForcedWin win = findForcedWin(position, course.sideAt(0), query))
            return describe(position, win, missed);
    }
    return preparedWin(course, 0, missed);
}

Win opponentsWinIn(const Course& course) {
    int ply = 1;
    while (course.isFour(ply - 1) && ply + 2 <= course.length())
        ply += 2;
    const Position& position = course.before(ply);
    if (course.isFour(ply - 1))
        return {};
    // The line's own reply is tried first, so that the words name the move that the review shows.
    for (const Forcing by : {Forcing::Fours, Forcing::Threes}) {
        for (const auto first : {std::optional(Move::at(course.cell(ply))), std::optional<Move>()}) {
            const ForcedWin win =
                findForcedWin(position, course.sideAt(1), {.by = by, .nodes = proofNodes, .first = first});
            if (win)
                return describe(position, win, allowed);
        }
    }
    return preparedWin(course, ply, allowed);
}

} // namespace sanban::gomoku
