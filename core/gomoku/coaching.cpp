#include "core/gomoku/coaching.h"

#include "core/gomoku/coaching/initiative.h"
#include "core/gomoku/coaching/wins.h"
#include "core/gomoku/commentary.h"
#include "core/gomoku/findings.h"

#include <algorithm>
#include <set>

namespace sanban::gomoku {
namespace {

/// A foul, a five that was not made, or a four that was not blocked.
std::optional<Finding> oversightOf(const Position& position, Move best, Move played) {
    const Side side = position.sideToMove();
    if (played.hasCell()) {
        Grid grid = position.grid();
        const int point = grid.pointOf(played.to);
        if (const Foul foul = Referee(grid, position.rules(), side).foulAt(point); foul != Foul::None) {
            std::vector<int> cells =
                cellsBehindFoul(grid, point, side, shapesAt(position, side, played.to), foul);
            cells.insert(cells.begin(), played.to);
            return Finding{finding::foul, {}, cells};
        }
    }
    for (const Side owner : {side, opponent(side)}) {
        const std::vector<int> fives = cellsMaking(position, owner, Shape::Five);
        if (std::ranges::count(fives, played.to) > 0)
            break;
        if (std::ranges::count(fives, best.to) > 0)
            return Finding{owner == side ? finding::missedFive : finding::leftFour, position.moveText(best),
                           stonesBehind(position, owner, best.to)};
    }
    return std::nullopt;
}

/// Keeps the first of each.
void removeRepeats(std::vector<int>& cells) {
    std::set<int> seen;
    std::erase_if(cells, [&](int cell) { return !seen.insert(cell).second; });
}

Finding leftThree(const Course& played) {
    const std::vector<Prospect> prospects = prospectsOf(played.after(0), played.sideAt(1));
    const auto three = std::ranges::find(prospects, Shape::StraightFour, &Prospect::next);
    return {finding::leftThree, {}, three == prospects.end() ? std::vector<int>() : three->stones};
}

/// 1 if the line ends in the mover's win, -1 if in the opponent's, and otherwise 0.
int endingOf(const Course& course) {
    return !course.winner() ? 0 : course.winner() == course.sideAt(0) ? 1 : -1;
}

/// The lines end differently, by a win that is too far away for the coach to prove. The better line must be
/// the one that ends better.
std::optional<Finding> distantWinOf(const Course& played, const Course& best) {
    const bool isMissed = endingOf(best) > 0;
    const Finding found = isMissed ? best.findingAt(finding::missedPreparation, 0)
                                   : played.findingAt(finding::allowedPreparation, 1);
    return found.cells.empty() ? std::nullopt : std::optional(found);
}

std::optional<Finding> faultOfLine(const Course& played, const Course& best) {
    const Win missed = ownWinIn(best);
    const Win kept = ownWinIn(played);
    // A slower win is worth a word only where the quicker one is plain.
    if (missed.kind > kept.kind && (kept.kind == WinKind::None || missed.kind >= WinKind::Fours))
        return missed.finding;
    if (kept.kind != WinKind::None)
        return std::nullopt;

    const Win allowed = opponentsWinIn(played);
    const Win anyway = opponentsWinIn(best);
    if (allowed.kind <= anyway.kind) {
        const int gap = endingOf(best) - endingOf(played);
        if (anyway.kind != WinKind::None || gap < 0)
            return std::nullopt;
        const auto found = faultOfPlay(played, best, gap > 0);
        return found || gap == 0 ? found : distantWinOf(played, best);
    }
    // After a four the win follows from later moves, so the four itself is the fault.
    if (played.isFour(0)) {
        const bool isHelpful = played.isFour(1) || played.isThree(1);
        return faultOfPlay(played, best, true)
            .value_or(isHelpful ? played.findingAt(finding::helpfulBlock, 1) : allowed.finding);
    }
    if (allowed.kind == WinKind::StraightFour &&
        !cellsMaking(played.before(0), played.sideAt(1), Shape::StraightFour).empty())
        return leftThree(played);
    return wrongBlockOf(played, best).value_or(allowed.finding);
}

} // namespace

std::optional<Finding> explain(const Position& position, const RankedMove& best, const RankedMove& played) {
    if (best.move == played.move)
        return std::nullopt;
    auto found = oversightOf(position, best.move, played.move);
    const bool isEmpty =
        position.diagram().piecesOf(Side::First) + position.diagram().piecesOf(Side::Second) == 0;
    if (!found && !isEmpty && !oversightOf(position, played.move, best.move))
        found = faultOfLine(Course(position, played), Course(position, best));
    if (found)
        removeRepeats(found->cells);
    return found;
}

std::vector<std::string> handicaps(const Rules& rules, Side weaker) {
    std::vector<std::string> boards;
    Diagram diagram = Position(rules).diagram();
    // No two handicap stones share a line, so that they give no ready-made shape.
    for (const auto& [across, down] : {std::pair{-1, -2}, {1, 2}, {2, -1}, {-2, 1}}) {
        diagram.cells[(rules.size / 2 + down) * rules.size + rules.size / 2 + across] = Piece::one(weaker);
        boards.push_back(Position::compose(rules, diagram).text());
    }
    return boards;
}

} // namespace sanban::gomoku
