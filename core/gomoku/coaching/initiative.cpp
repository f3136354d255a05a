#include "core/gomoku/coaching/initiative.h"

#include "core/gomoku/findings.h"
#include "core/gomoku/forced_win.h"

#include <algorithm>

namespace sanban::gomoku {
namespace {

constexpr int pliesInSight = 10;
/// The sides of a line, by the ply of their first move.
constexpr int mover = 0;
constexpr int rival = 1;

/// How hard a move presses, weakest first.
enum class Force : std::uint8_t {
    Quiet,
    Threat,      ///< 呼珠: it threatens a win by threes and fours.
    FoursThreat, ///< 見せ手 or 含み手: it threatens a win by fours.
    Three,
    Four,
};

Force forceAt(const Course& course, int ply) {
    if (course.isFour(ply) || course.isThree(ply))
        return course.isFour(ply) ? Force::Four : Force::Three;
    if (course.cell(ply) == noCell)
        return Force::Quiet;
    // A search by threes is dear, so it is kept for each side's first move.
    const WinQuery query =
        ply < 2 ? WinQuery{.nodes = 10'000} : WinQuery{.by = Forcing::Fours, .nodes = 3'000};
    const ForcedWin win = findForcedWin(course.after(ply), course.sideAt(ply), query);
    return !win ? Force::Quiet : win.by == Forcing::Fours ? Force::FoursThreat : Force::Threat;
}

/// The first plies of a line, with what each move forces and what each side has to attack with.
class Fight {
public:
    explicit Fight(const Course& course) : m_course(course) {
        for (int ply = 0; ply <= pliesInSight; ++ply) {
            m_prospects[ply] = {prospectsOf(course.before(ply), course.sideAt(mover)),
                                prospectsOf(course.before(ply), course.sideAt(rival))};
            m_forces[ply] = ply < pliesInSight ? forceAt(course, ply) : Force::Quiet;
        }
    }

    const Course& course() const { return m_course; }
    Force force(int ply) const { return m_forces[ply]; }
    /// Whether the move must be answered.
    bool attacks(int ply) const { return force(ply) >= Force::FoursThreat; }
    /// Before a ply.
    const std::vector<Prospect>& prospects(int ply, int side) const { return m_prospects[ply][side]; }

    /// How many attacking moves a side makes one after another, from this ply on.
    int runFrom(int ply) const { return ply < pliesInSight && attacks(ply) ? 1 + runFrom(ply + 2) : 0; }
    int attacksBy(int side) const {
        int count = 0;
        for (int ply = side; ply < pliesInSight; ply += 2)
            count += attacks(ply) ? 1 : 0;
        return count;
    }
    /// The new open twos and closed threes that a move is part of.
    int built(int ply) const {
        return static_cast<int>(
            std::ranges::count_if(prospects(ply + 1, ply % 2), [&](const Prospect& prospect) {
                return isQuiet(prospect) && std::ranges::binary_search(prospect.stones, m_course.cell(ply));
            }));
    }
    /// Whether a move stands on a point that a prospect of the other side needs.
    bool blocks(int ply, const Prospect& prospect) const {
        return std::ranges::count(prospect.cells, m_course.cell(ply)) > 0;
    }
    bool blocksAny(int ply) const {
        return std::ranges::any_of(prospects(ply, 1 - ply % 2),
                                   [&](const Prospect& any) { return blocks(ply, any); });
    }

    /// How much of the attack is the mover's, in prospects. The weights were fitted to the engine's choice
    /// between two lines. A threat counts for more than a three or a four, because it uses up no prospect.
    double momentum() const {
        constexpr std::array worthOfForce{0.0, 0.75, 0.6, 0.35, 0.35};
        double sum = 0;
        for (int ply = 0; ply < pliesInSight; ++ply) {
            sum += 1.0 * (std::ssize(prospects(ply + 1, mover)) - std::ssize(prospects(ply + 1, rival))) /
                   pliesInSight;
            sum += (ply % 2 == mover ? 1 : -1) * worthOfForce[static_cast<int>(force(ply))];
        }
        return sum;
    }

private:
    static bool isQuiet(const Prospect& prospect) {
        return prospect.next == Shape::Three || prospect.next == Shape::Four;
    }

    const Course& m_course;
    std::array<Force, pliesInSight + 1> m_forces{};
    std::array<std::array<std::vector<Prospect>, 2>, pliesInSight + 1> m_prospects;
};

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
    const Force force = played.force(0);
    // A forced block that happens to make a three or a four wastes nothing.
    if (force < Force::Three || course.cell(0) == best.course().cell(0) || course.cell(1) == noCell ||
        !played.blocksAny(1))
        return std::nullopt;
    const int gift = played.built(1) + (played.force(1) >= Force::Three ? 2 : 0);
    const int giftOfBest =
        best.force(0) < Force::Three ? 0 : best.built(1) + (best.force(1) >= Force::Three ? 2 : 0);
    if (gift >= 2 && giftOfBest == 0)
        return builtAt(finding::helpfulBlock, played, 1);
    if (played.runFrom(0) > shortRun || (best.force(0) >= Force::Three && best.runFrom(0) <= shortRun))
        return std::nullopt;
    Finding found = course.findingAt(force == Force::Four ? finding::wastedFour : finding::wastedThree, 0);
    found.subject = course.before(1).moveText(Move::at(course.cell(1)));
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

Found shape(const Fight& played, const Fight& best) {
    if (best.built(0) >= 2 && played.built(0) < 2)
        return builtAt(finding::missedShape, best, 0);
    if (played.built(1) >= 2 && best.built(1) < 2)
        return builtAt(finding::allowedShape, played, 1);
    const auto isDual = [](const Fight& fight) { return fight.built(0) > 0 && fight.blocksAny(0); };
    if (isDual(best) && !isDual(played) && !played.attacks(0))
        return builtAt(finding::missedDualPurpose, best, 0);
    return std::nullopt;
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
    const auto isThreat = [](Force force) { return force == Force::Threat || force == Force::FoursThreat; };
    if (isThreat(best.force(0)) && played.force(0) == Force::Quiet)
        return builtAt(finding::missedThreat, best, 0);
    if (isThreat(played.force(1)) && best.force(1) == Force::Quiet)
        return builtAt(finding::allowedThreat, played, 1);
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
    return played.course().findingAt(finding::lostInitiative, ply);
}

/// It counts once the opponent has answered a few times, and again at the end, so that the gap is a lasting
/// one.
Found prospectsLeft(const Fight& played, const Fight& best) {
    const auto gap = [](const Fight& more, const Fight& fewer, int side) {
        const auto at = [&](int ply) {
            return std::ssize(more.prospects(ply, side)) - std::ssize(fewer.prospects(ply, side));
        };
        return std::min(at(pliesInSight - 2), at(pliesInSight));
    };
    const auto marking = [](Reason reason, const Fight& fight, int side) {
        Finding found{reason};
        for (const Prospect& prospect : fight.prospects(pliesInSight - 2, side))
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

std::optional<Finding> faultOfPlay(const Course& played, const Course& best, bool isLost) {
    const Fight playedFight(played);
    const Fight bestFight(best);
    if (!isLost && playedFight.momentum() >= bestFight.momentum())
        return std::nullopt;
    if (auto found = wrongBlockOf(played, best))
        return found;
    for (const auto look : {farAway, wastedAttack, lostInitiative, leftProspect, shape, keyPoint, threat,
                            laterAttack, prospectsLeft}) {
        if (auto found = look(playedFight, bestFight))
            return found;
    }
    return std::nullopt;
}

} // namespace sanban::gomoku
