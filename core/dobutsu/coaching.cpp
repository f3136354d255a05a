#include "core/dobutsu/coaching.h"

#include <algorithm>

namespace sanban::dobutsu {
namespace {

/// The coach does not mention a win that is longer than this, because a person could not follow it.
constexpr int pliesInSight = 9;

std::optional<Finding> lossInSight(Position position, const RankedMove& played) {
    const int plies = played.score.plies.value_or(0);
    if (played.score.verdict != Verdict::Loss || plies < 2 || plies > 1 + pliesInSight ||
        std::ssize(played.line) != plies)
        return std::nullopt;
    for (const Move move : played.line)
        position.play(move);
    const Reason ending = position.outcome().reason;
    if (ending != reason::capture && ending != reason::lionTry)
        return std::nullopt;
    if (plies == 2)
        return Finding{ending == reason::capture ? finding::leftLion : finding::allowsTryAtOnce};
    return Finding{ending == reason::capture ? finding::losesLion : finding::allowsTry,
                   std::to_string(plies - 1)};
}

} // namespace

std::optional<Finding> explain(const Position& position, const RankedMove& best, const RankedMove& played) {
    const int winIn = best.score.verdict == Verdict::Win ? best.score.plies.value_or(0) : 0;
    if (winIn == 1)
        return Finding{finding::missedWinAtOnce};
    if (auto loss = lossInSight(position, played))
        return loss;
    if (winIn > 1 && winIn <= pliesInSight)
        return Finding{finding::missedWin, std::to_string(winIn)};
    return std::nullopt;
}

std::vector<std::string> handicaps(Side weaker) {
    std::vector<std::string> boards;
    for (const Kind kind : {Chick, Elephant, Giraffe}) {
        Board board = Board::start();
        std::ranges::find(board.squares, std::optional(Animal{kind, opponent(weaker)}))->reset();
        ++board.hands[indexOf(weaker)][kind];
        boards.push_back(Position(board).text());
    }
    return boards;
}

} // namespace sanban::dobutsu
