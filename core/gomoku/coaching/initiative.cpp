#include "core/gomoku/coaching/initiative.h"

#include "core/gomoku/coaching/fight.h"
#include "core/gomoku/findings.h"

#include <algorithm>

namespace sanban::gomoku {
namespace {

using enum Fight::Force;
constexpr int mover = Fight::mover;
constexpr int rival = Fight::rival;

using Found = std::optional<Finding>;

/// The point of a ply, and the stones of the prospects that it builds.
Finding builtAt(Reason reason, const Fight& fight, int ply) {
    const int cell = fight.course().cell(ply);
    Finding found{reason, fight.course().before(0).moveText(Move::at(cell)), {cell}};
    for (const Prospect& prospect : fight.prospects(ply + 1, ply % 2)) {
        if (std::ranges::binary_search(prospect.stones, cell))
            std::ranges::remove_copy(prospect.stones, std::back_inserter(found.cells), cell);
    }
    return found;
}

/// A fault of the opponent's reply. A reply that was forced is the mover's own doing.
Finding replyAt(Reason reason, const Fight& played) {
    const bool isForced = played.force(0) >= Three && played.blocksAny(1);
    return builtAt(isForced ? finding::helpfulBlock : reason, played, 1);
}

Found wrongBlock(const Fight& played, const Fight& best) {
    return wrongBlockOf(played.course(), best.course());
}

Found farAway(const Fight& played, const Fight& best) {
    const auto isNear = [](const Course& course) {
        return course.cell(0) != noCell && hasStoneNear(course.before(0).grid(), course.cell(0));
    };
    const int cell = played.course().cell(0);
    if (cell == noCell || isNear(played.course()) || !isNear(best.course()) || played.built(0) > 0 ||
        played.blocksAny(0))
        return std::nullopt;
    return Finding{finding::farAway, {}, {cell}};
}

Found wastedAttack(const Fight& played, const Fight& best) {
    constexpr int shortRun = 2;
    const Course& course = played.course();
    const auto force = played.force(0);
    // The reply must be the block. After any other, the line says little about the attack.
    if (force < Three || course.cell(1) == noCell || !played.blocksAny(1))
        return std::nullopt;
    const int gift = played.built(1) + (played.force(1) >= Three ? 2 : 0);
    const int giftOfBest = best.force(0) < Three ? 0 : best.built(1) + (best.force(1) >= Three ? 2 : 0);
    if (gift >= 2 && giftOfBest == 0)
        return builtAt(finding::helpfulBlock, played, 1);
    if (played.runFrom(0) > shortRun || (best.force(0) >= Three && best.runFrom(0) <= shortRun))
        return std::nullopt;
    Finding found = course.findingAt(force == Four ? finding::wastedFour : finding::wastedThree, 0);
    found.subject = course.before(1).moveText(Move::at(course.cell(1)));
    found.cells.push_back(course.cell(1));
    return found;
}

Found lostInitiative(const Fight& played, const Fight& best) {
    if (played.attacks(0))
        return std::nullopt;
    if (best.attacks(0) && !best.attacks(1) && played.attacks(1))
        return played.course().findingAt(finding::lostInitiative, 1);
    return best.runFrom(0) >= 2 ? Found(best.course().findingAt(finding::missedAttack, 0)) : std::nullopt;
}

/// The better move blocks a prospect, which the opponent uses soon in the played line.
Found leftProspect(const Fight& played, const Fight& best) {
    constexpr int soon = 5;
    for (int ply = 1; ply <= soon; ply += 2) {
        for (const Prospect& prospect : played.prospects(0, rival)) {
            const int cell = played.course().cell(ply);
            const auto isKept = [&](const Fight& fight, int at) {
                return std::ranges::any_of(fight.prospects(at, rival), [&](const Prospect& later) {
                    return later.stones == prospect.stones && later.next == prospect.next &&
                           std::ranges::count(later.cells, cell) > 0;
                });
            };
            if (prospect.next > Shape::Four || played.blocks(0, prospect) || !isKept(played, ply) ||
                isKept(best, 1))
                continue;
            Finding found{prospect.next == Shape::Three ? finding::leftTwo : finding::leftClosedThree,
                          played.course().before(0).moveText(Move::at(cell)), prospect.stones};
            found.cells.insert(found.cells.begin(), cell);
            return found;
        }
    }
    return std::nullopt;
}

bool isDualPurpose(const Fight& fight, int ply) {
    return fight.built(ply) > 0 && fight.blocksAny(ply);
}

Found shape(const Fight& played, const Fight& best) {
    if (best.built(0) >= 2 && played.built(0) < 2)
        return builtAt(finding::missedShape, best, 0);
    if (played.built(1) >= 2 && best.built(1) < 2)
        return replyAt(finding::allowedShape, played);
    if (isDualPurpose(best, 0) && !isDualPurpose(played, 0) && !played.attacks(0))
        return builtAt(finding::missedDualPurpose, best, 0);
    return std::nullopt;
}

Found dualPurposeReply(const Fight& played, const Fight& best) {
    if (!isDualPurpose(played, 1) || isDualPurpose(best, 1))
        return std::nullopt;
    return replyAt(finding::allowedDualPurpose, played);
}

Found keyPoint(const Fight& played, const Fight& best) {
    const int point = best.course().cell(0);
    // Where the two moves only change places, neither point is the key.
    if (point == noCell || played.course().cell(1) != point ||
        best.course().cell(1) == played.course().cell(0))
        return std::nullopt;
    return builtAt(finding::lostKeyPoint, played, 1);
}

Found threat(const Fight& played, const Fight& best) {
    const auto isThreat = [](Fight::Force force) { return force == ThreesThreat || force == FoursThreat; };
    if (isThreat(best.force(0)) && played.force(0) == Quiet)
        return builtAt(finding::missedThreat, best, 0);
    if (isThreat(played.force(1)) && best.force(1) == Quiet)
        return replyAt(finding::allowedThreat, played);
    return std::nullopt;
}

/// The opponent does most of the attacking in the played line, and not in the better one.
Found laterAttack(const Fight& played, const Fight& best) {
    const auto lead = [](const Fight& fight) { return fight.attacksBy(rival) - fight.attacksBy(mover); };
    if (lead(played) < 1 || played.attacksBy(rival) < 2 || lead(best) > 0)
        return std::nullopt;
    int ply = rival;
    while (!played.attacks(ply))
        ply += 2;
    return played.course().findingAt(finding::allowedAttack, ply);
}

/// It counts once the opponent has answered a few times, and again at the end, so that the gap is a lasting
/// one.
Found prospectsLeft(const Fight& played, const Fight& best) {
    const auto gap = [](const Fight& more, const Fight& fewer, int side) {
        const auto at = [&](int ply) {
            return std::ssize(more.prospects(ply, side)) - std::ssize(fewer.prospects(ply, side));
        };
        return std::min(at(Fight::plies - 2), at(Fight::plies));
    };
    const auto marking = [](Reason reason, const Fight& fight, int side) {
        Finding found{reason};
        for (const Prospect& prospect : fight.prospects(Fight::plies - 2, side))
            std::ranges::copy(prospect.stones, std::back_inserter(found.cells));
        return found;
    };
    const auto given = gap(played, best, rival);
    const auto missed = gap(best, played, mover);
    if (std::max(given, missed) < 1)
        return std::nullopt;
    return given >= missed ? marking(finding::gaveLines, played, rival)
                           : marking(finding::fewerLines, best, mover);
}

} // namespace

std::optional<Finding> wrongBlockOf(const Course& played, const Course& best) {
    const Position& position = played.before(0);
    const Side attacker = played.sideAt(rival);
    const auto stops = [&](const Course& course) {
        return course.cell(0) != noCell &&
               cellsMaking(course.after(0), attacker, Shape::StraightFour).empty();
    };
    const std::vector<Prospect> prospects = prospectsOf(position, attacker);
    const auto three = std::ranges::find(prospects, Shape::StraightFour, &Prospect::next);
    if (three == prospects.end() || !stops(played) || !stops(best) || played.cell(0) == best.cell(0))
        return std::nullopt;
    // Cells are numbered along every line, so the ends of a three lie below and above its stones.
    const auto [low, high] = std::minmax({played.cell(0), best.cell(0)});
    const bool isOtherEnd = low < three->stones.front() && high > three->stones.back();
    Finding found{isOtherEnd ? finding::wrongEnd : finding::wrongBlock,
                  position.moveText(Move::at(best.cell(0))), three->stones};
    found.cells.insert(found.cells.begin(), best.cell(0));
    return found;
}

std::optional<Finding> faultOfPlay(const Course& played, const Course& best, bool isDecided) {
    constexpr double clearLead = 0.25;
    const Fight playedFight(played);
    const Fight bestFight(best);
    const double lead = playedFight.momentum() - bestFight.momentum();
    // Momentum is a rough count, so only a clear lead for the played line rules out a plain fault in it.
    if (!isDecided && lead >= clearLead)
        return std::nullopt;
    // These could be said of either move, so the played line must really come out worse.
    const std::array closeCalls{wrongBlock, keyPoint, prospectsLeft};
    for (const auto look : {wrongBlock, farAway, wastedAttack, lostInitiative, leftProspect, shape, keyPoint,
                            threat, laterAttack, dualPurposeReply, prospectsLeft}) {
        if (!isDecided && lead >= 0 && std::ranges::count(closeCalls, look) > 0)
            continue;
        if (auto found = look(playedFight, bestFight))
            return found;
    }
    return std::nullopt;
}

} // namespace sanban::gomoku
