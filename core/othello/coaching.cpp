#include "core/othello/coaching.h"

#include "core/othello/coaching/balance.h"
#include "core/othello/coaching/faults.h"

#include <algorithm>

namespace sanban::othello {
namespace {

double weightOf(const Faults& faults) {
    double weight = 0;
    for (const Fault& fault : faults)
        weight += fault.weight;
    return weight;
}

} // namespace

Faults faultsOf(const Line& played, const Line& better) {
    Faults faults;
    findEdgeFaults(played, better, faults);
    findMobilityFaults(played, better, faults);
    findEndgameFaults(played, better, faults);
    return faults;
}

std::optional<Finding> explain(const Position& position, const RankedMove& best, const RankedMove& played) {
    if (played.move.isPass() || best.move.isPass())
        return std::nullopt;
    const Line playedLine(position.board(), played);
    const Line betterLine(position.board(), best);
    const Faults faults = faultsOf(playedLine, betterLine);
    // The balance cannot see passes, wedges or who moves last, so the faults of both lines add to it.
    constexpr double balanceOfWeight = 0.17;
    constexpr double leastDeficit = 0.25;
    const double deficit = balanceOf(betterLine) - balanceOf(playedLine) +
                           balanceOfWeight * (weightOf(faults) - weightOf(faultsOf(betterLine, playedLine)));
    if (faults.empty() || deficit < leastDeficit)
        return std::nullopt;
    return std::ranges::max(faults, {}, &Fault::weight).finding;
}

std::vector<std::string> handicaps(Side weaker) {
    std::vector<std::string> boards;
    Diagram diagram = Position().diagram();
    for (const Corner& corner : corners) {
        diagram.cells[corner.square] = Piece::one(weaker);
        boards.push_back(Position::compose(diagram).text());
    }
    return boards;
}

} // namespace sanban::othello
