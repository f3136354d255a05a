#include "core/othello/coaching.h"
#include "core/othello/coaching/faults.h"

#include <algorithm>

namespace sanban::othello {
namespace {

/// The ply at which a line fills the last square of a region.
std::optional<int> lastPlyIn(const Line& line, Bits region) {
    for (int ply = 0; ply < line.plies(); ++ply) {
        if ((line.boardAt(ply + 1).empties() & region) == 0)
            return ply;
    }
    return std::nullopt;
}

void findParityFaults(const Line& played, const Line& better, Faults& faults) {
    // Nobody counts the squares of a larger region.
    constexpr int largestRegion = 7;
    constexpr int emptiesForParity = 24;
    if (played.empties() > emptiesForParity)
        return;
    for (const Bits region : regionsOf(played.start())) {
        const int size = std::popcount(region);
        const auto lost = lastPlyIn(played, region);
        const auto kept = lastPlyIn(better, region);
        if (size > largestRegion || !lost || !kept || Line::roleAt(*lost) != Role::Opponent ||
            Line::roleAt(*kept) != Role::Mover)
            continue;
        const int last = played.squareAt(*lost);
        if (size % 2 == 0 && holds(region, played.move()) && !holds(region, better.move()))
            faults.push_back({findingAt(finding::evenRegion, last, region), 4.5});
        else if (size > 1)
            faults.push_back({findingAt(finding::losesParity, last, region), 3});
    }
}

void findPassFaults(const Line& played, const Line& better, Faults& faults) {
    const auto weightOf = [](int ply) { return std::max(1.0, 5 - ply / 5.0); };
    if (const auto ply = played.plyOfPass(Role::Mover); ply && !better.plyOfPass(Role::Mover))
        faults.push_back({{finding::forcedPass}, weightOf(*ply)});
    if (const auto ply = better.plyOfPass(Role::Opponent); ply && !played.plyOfPass(Role::Opponent))
        faults.push_back({{finding::missedPass}, weightOf(*ply)});
}

/// Stable discs are counted while the game still goes on. At its end they would only restate the result.
void findStabilityFaults(const Line& played, const Line& better, Faults& faults) {
    constexpr int leastDifference = 3;
    const int ply = std::clamp(played.empties() - 4, 2, 8) / 2 * 2;
    const auto countOf = [&](const Line& line, Role role) { return std::popcount(line.stableAt(ply, role)); };
    const auto add = [&](Reason reason, const Line& line, Role role, int more) {
        const Bits gained = line.stableAt(ply, role) & ~line.stableAt(0, role);
        faults.push_back({{reason, std::to_string(more), cellsOf(gained)}, std::min(2.8, 0.5 * more)});
    };
    const int given = countOf(played, Role::Opponent) - countOf(better, Role::Opponent);
    const int missed = countOf(better, Role::Mover) - countOf(played, Role::Mover);
    // If both sides gain alike, the line has only settled that part of the board sooner.
    if (given + missed < leastDifference)
        return;
    if (given >= std::max(missed, leastDifference))
        add(finding::givesStableDiscs, played, Role::Opponent, given);
    else if (missed >= leastDifference)
        add(finding::missedStableDiscs, better, Role::Mover, missed);
}

} // namespace

void findEndgameFaults(const Line& played, const Line& better, Faults& faults) {
    findParityFaults(played, better, faults);
    findPassFaults(played, better, faults);
    findStabilityFaults(played, better, faults);
}

} // namespace sanban::othello
