#include "core/gomoku/engine/threat_search.h"

#include <algorithm>

namespace sanban::gomoku {
namespace {

std::size_t slotsFor(std::uint64_t nodes, std::size_t most) {
    constexpr std::uint64_t least = 1 << 10;
    return std::bit_ceil(std::clamp<std::uint64_t>(nodes / 4, least, most));
}

bool makesThree(Threat threat) {
    return threat == Threat::Three || threat == Threat::DoubleThree || threat == Threat::Suspect;
}

} // namespace

ThreatSearch::ThreatSearch(Board board, const Request& request)
    : m_board(std::move(board)), m_request{.limits = request.limits, .stop = request.stop},
      m_budget(m_request), m_fours(m_board, m_budget, slotsFor(request.limits.nodes, 1 << 16)),
      m_rootKey(m_board.key()) {}

ThreatSearch::Result ThreatSearch::proveByFours(int first) {
    Result result = resultOf(shortestFours(m_request.limits.nodes, first), 0);
    result.isByFours = !result.line.empty();
    result.isSettled = result.isByFours || (!m_budget.isSpent() && nodes() < m_request.limits.nodes);
    return result;
}

ThreatSearch::Result ThreatSearch::prove(int mostThreats, int first) {
    // A board that is full of fours could use up all the nodes before any three is tried.
    if (Line line = shortestFours(m_request.limits.nodes / 4, first); !line.empty()) {
        Result result = resultOf(std::move(line), 0);
        result.isByFours = true;
        return result;
    }
    const bool hasTriedAllFours = nodes() < m_request.limits.nodes / 4;
    m_table.resize(slotsFor(m_request.limits.nodes, 1 << 18));
    if (first == noPoint && !m_strategy.empty()) {
        m_isReplaying = true;
        Line line = winningLine();
        m_isReplaying = false;
        if (!line.empty())
            return resultOf(std::move(line), 0);
        m_lines.clear();
    }
    mostThreats = std::min(mostThreats, deepest);
    for (int threats = 1; threats <= mostThreats; ++threats) {
        const Outcome outcome = first == noPoint ? attack(threats) : attackAt(first, threats - 1);
        if (outcome == Outcome::Win) {
            m_budget.liftNodeLimit();
            m_strategy.clear();
            return resultOf(first == noPoint ? winningLine() : lineThrough(first), threats);
        }
        if (m_budget.isSpent())
            return {.threats = threats - 1};
        if (outcome == Outcome::NoWin)
            return {.isSettled = true, .threats = threats};
    }
    return {.isSettled = hasTriedAllFours && mostThreats < deepest, .threats = mostThreats};
}

ThreatSearch::Outcome ThreatSearch::attack(int threats) {
    const Side defender = opponent(m_board.toMove());
    if (m_board.count(m_board.toMove(), Threat::Five) > 0)
        return Outcome::Win;
    // A forced block costs no depth, so that a defender's spare fours cannot push a win out of sight.
    if (const int fives = m_board.count(defender, Threat::Five); fives > 0)
        return fives > 1 ? Outcome::NoWin : attackAt(m_board.find(defender, Threat::Five), threats);

    Entry known = entry();
    if (known.winsAt <= threats)
        return Outcome::Win;
    if (known.failsAt >= threats)
        return known.failsAt > deepest ? Outcome::NoWin : Outcome::Cut;
    if (known.failsAt < 0 && m_fours.quickSearch() > 0) {
        store(known, Outcome::Win, 0);
        return Outcome::Win;
    }
    Outcome outcome = Outcome::Cut;
    if (threats > 0) {
        const std::size_t first = m_choices.size();
        addAttacks();
        order(first, known.point);
        outcome = Outcome::NoWin;
        for (std::size_t index = first; index < m_choices.size() && outcome != Outcome::Win; ++index) {
            const int point = m_choices[index].point;
            outcome = std::min(outcome, attackAt(point, threats - 1));
            if (outcome == Outcome::Win)
                known.point = static_cast<std::int16_t>(point);
        }
        m_choices.resize(first);
    }
    store(known, outcome, threats);
    return outcome;
}

/// `threats` is what is left after this move.
ThreatSearch::Outcome ThreatSearch::attackAt(int point, int threats) {
    if (m_board.isFoul(point))
        return Outcome::NoWin;
    if (!m_budget.spend())
        return Outcome::Cut;
    m_board.play(point);
    const Outcome outcome = defend(threats);
    m_board.undo();
    return outcome;
}

/// The outcome is the attacker's.
ThreatSearch::Outcome ThreatSearch::defend(int threats) {
    const Side defender = m_board.toMove();
    const auto after = [&](int point) {
        m_budget.spend();
        m_board.play(point);
        const Outcome outcome = attack(threats);
        m_board.undo();
        return outcome;
    };
    if (m_board.count(defender, Threat::Five) > 0)
        return Outcome::NoWin;
    if (const int fives = m_board.count(opponent(defender), Threat::Five); fives > 0) {
        const int block = m_board.find(opponent(defender), Threat::Five);
        return fives > 1 || m_board.isFoul(block) ? Outcome::Win : after(block);
    }
    Entry known = entry();
    if (known.winsAt <= threats)
        return Outcome::Win;
    if (known.failsAt >= threats)
        return known.failsAt > deepest ? Outcome::NoWin : Outcome::Cut;

    const std::size_t first = m_choices.size();
    Outcome outcome =
        !addDefences() || (known.failsAt < 0 && m_fours.quickSearch() > 0) ? Outcome::NoWin : Outcome::Win;
    if (outcome == Outcome::Win)
        order(first, known.point);
    for (std::size_t index = first; index < m_choices.size() && outcome == Outcome::Win; ++index) {
        if (const int point = m_choices[index].point; !m_board.isFoul(point)) {
            outcome = after(point);
            known.point = static_cast<std::int16_t>(point);
        }
    }
    m_choices.resize(first);
    store(known, outcome, threats);
    return outcome;
}

ThreatSearch::Entry ThreatSearch::entry() const {
    const Entry& slot = m_table[m_board.key() & (m_table.size() - 1)];
    return slot.key == m_board.key() ? slot : Entry{m_board.key()};
}

void ThreatSearch::store(Entry entry, Outcome outcome, int threats) {
    if (outcome == Outcome::Win)
        entry.winsAt = static_cast<std::int8_t>(threats);
    else if (m_budget.isSpent())
        return;
    else
        entry.failsAt = static_cast<std::int8_t>(outcome == Outcome::NoWin ? deepest + 1 : threats);
    m_table[entry.key & (m_table.size() - 1)] = entry;
}

void ThreatSearch::addAttacks() {
    for (const int point : m_board.points()) {
        // A point under a stone has no shapes, and so no threat.
        if (const Threat threat = m_board.threatAt(point, m_board.toMove());
            makesThree(threat) || makesFour(threat))
            m_choices.push_back({0, point});
    }
}

bool ThreatSearch::addDefences() {
    if (m_board.count(opponent(m_board.toMove()), Threat::OpenFour) == 0 && !threatensThroughFalseFoul())
        return false;
    addUnscoredChoices(m_board, true, m_choices);
    return true;
}

void ThreatSearch::order(std::size_t first, int favourite) {
    const auto choices = std::span(m_choices).subspan(first);
    scoreChoices(m_board, choices);
    for (Choice& choice : choices)
        choice.policyScore = choice.point == favourite ? std::numeric_limits<int>::max() : choice.policyScore;
    std::sort(choices.begin(), choices.end());
}

/// Whether the attacker could make a straight four on a point that only looks like a double three.
bool ThreatSearch::threatensThroughFalseFoul() {
    const Side attacker = opponent(m_board.toMove());
    if (m_board.count(attacker, Threat::SuspectFour) == 0)
        return false;
    Grid grid = m_board.grid();
    Referee referee(grid, m_board.rules(), attacker);
    bool found = false;
    m_board.forEachFour(attacker, [&](int point) {
        found = found || (m_board.threatAt(point, attacker) == Threat::SuspectFour &&
                          countOf(referee.shapesAt(point), Shape::StraightFour) > 0 &&
                          referee.foulAt(point) == Foul::None);
    });
    return found;
}

} // namespace sanban::gomoku
