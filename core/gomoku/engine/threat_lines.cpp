#include "core/gomoku/engine/threat_search.h"

// The part of ThreatSearch that writes a win out. It walks the whole proof again, with the attacker taking
// the quickest way at each turn, so that no defence lasts longer than the line that it returns.

namespace sanban::gomoku {
namespace {

constexpr std::uint64_t nodesForClosingFours = 2000;
/// On a board with many idle fours, an exhaustive search has too many orders of them to try.
constexpr std::uint64_t nodesForHiddenFours = 20'000;

} // namespace

/// For the attacker to move, in a position that is won. While a strategy is being replayed
/// nothing is known to win, and an empty line means that it failed. Otherwise that means a stop.
ThreatSearch::Line ThreatSearch::winningLine() {
    const Side defender = opponent(m_board.toMove());
    if (m_board.count(m_board.toMove(), Threat::Five) > 0)
        return {m_board.find(m_board.toMove(), Threat::Five)};
    if (const int fives = m_board.count(defender, Threat::Five); fives > 0)
        return fives > 1 ? Line() : lineThrough(m_board.find(defender, Threat::Five));
    if (const auto known = m_lines.find(m_board.key()); known != m_lines.end())
        return known->second;

    const std::uint64_t path = m_board.key() ^ m_rootKey;
    Line line = shortestFours(nodesForClosingFours);
    if (line.empty() && m_isReplaying) {
        if (const auto step = m_strategy.find(path);
            step != m_strategy.end() && m_board.isEmpty(step->second))
            line = lineThrough(step->second);
    } else if (line.empty()) {
        int least = 0;
        while (least <= deepest && !m_budget.isSpent() && attack(least) != Outcome::Win)
            ++least;
        if (least == 0) {
            // The quick search saw fours that the short exhaustive one did not reach.
            line = shortestFours(nodesForHiddenFours);
            if (line.empty())
                line = endedInFive(m_fours.quickLine());
        } else if (const int point = entry().point; least <= deepest && !m_budget.isSpent()) {
            m_strategy[path] = point;
            line = lineThrough(point);
        }
    }
    return m_lines[m_board.key()] = line;
}

ThreatSearch::Line ThreatSearch::lineThrough(int point) {
    if (m_board.isFoul(point) || !m_budget.spend())
        return {};
    m_board.play(point);
    Line line = longestDefence();
    m_board.undo();
    if (!line.empty())
        line.insert(line.begin(), point);
    return line;
}

/// For the defender to move. Empty if a defence holds.
ThreatSearch::Line ThreatSearch::longestDefence() {
    const Side attacker = opponent(m_board.toMove());
    if (m_board.count(m_board.toMove(), Threat::Five) > 0)
        return {};
    const std::size_t first = m_choices.size();
    if (m_board.count(attacker, Threat::Five) > 0)
        m_choices.push_back({0, m_board.find(attacker, Threat::Five)});
    else if (!addDefences())
        return {};
    order(first, noPoint);
    std::vector<Choice> defences(m_choices.begin() + static_cast<std::ptrdiff_t>(first), m_choices.end());
    m_choices.resize(first);
    std::erase_if(defences, [this](const Choice& choice) { return m_board.isFoul(choice.point); });
    if (defences.empty())
        defences.push_back({0, anyLegalPoint()});

    Line longest;
    for (const Choice& defence : defences) {
        if (defence.point == noPoint)
            return {};
        m_board.play(defence.point);
        Line line = winningLine();
        m_board.undo();
        if (line.empty())
            return {};
        line.insert(line.begin(), defence.point);
        if (line.size() > longest.size())
            longest = std::move(line);
    }
    return longest;
}

ThreatSearch::Line ThreatSearch::shortestFours(std::uint64_t nodes, int first) {
    return endedInFive(m_fours.prove(nodes, first));
}

/// FourSearch ends a trap on the defender's foul. That move may be refused, so here the defender plays
/// elsewhere and the attacker makes the five.
ThreatSearch::Line ThreatSearch::endedInFive(Line line) {
    if (line.empty() || line.size() % 2 == 1)
        return line;
    const int five = line.back();
    line.pop_back();
    for (const int point : line)
        m_board.play(point);
    const int elsewhere = anyLegalPoint();
    for (std::size_t count = line.size(); count > 0; --count)
        m_board.undo();
    line.insert(line.end(), {elsewhere, five});
    return line;
}

ThreatSearch::Result ThreatSearch::resultOf(Line line, int threats) {
    Result result{.isSettled = !line.empty(), .threats = threats};
    if (line.size() >= 3) {
        const auto beforeLastDefence = std::span(line).first(line.size() - 2);
        for (const int point : beforeLastDefence)
            m_board.play(point);
        if (m_board.count(opponent(m_board.toMove()), Threat::Five) == 1 && m_board.isFoul(line.back()))
            result.trap = line.back();
        for (std::size_t count = beforeLastDefence.size(); count > 0; --count)
            m_board.undo();
    }
    result.line = std::move(line);
    return result;
}

/// The likeliest move of a defender who cannot defend, or noPoint if only fouls are left.
int ThreatSearch::anyLegalPoint() {
    const std::vector<Choice> choices = legalChoices(m_board, false);
    return choices.empty() ? noPoint : choices.front().point;
}

} // namespace sanban::gomoku
