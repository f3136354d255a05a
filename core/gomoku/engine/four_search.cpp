#include "core/gomoku/engine/four_search.h"

#include <algorithm>

namespace sanban::gomoku {
namespace {

constexpr int quickSearchFours = 10;
constexpr std::uint64_t quickSearchNodes = 200;
constexpr std::uint64_t nodesToShorten = 200'000;

bool shareALine(int one, int other) {
    const int apart = std::abs(one - other);
    return std::ranges::any_of(Grid::directions, [apart](int direction) {
        return apart % direction == 0 && apart <= 4 * direction;
    });
}

} // namespace

int FourSearch::quickSearch() {
    m_isQuick = true;
    m_lastNode = m_budget.nodes() + quickSearchNodes;
    m_line.clear();
    return attack(quickSearchFours, noPoint);
}

std::vector<int> FourSearch::quickLine() {
    // A quick search that ran out of nodes may have stored a failure in the way.
    std::ranges::fill(m_failures, Failure());
    m_isQuick = true;
    m_lastNode = std::numeric_limits<std::uint64_t>::max();
    m_line.clear();
    return attack(quickSearchFours, noPoint) > 0 ? std::vector(m_line.rbegin(), m_line.rend())
                                                 : std::vector<int>();
}

std::vector<int> FourSearch::prove(std::uint64_t nodes, int first) {
    const auto allow = [this](std::uint64_t more) { m_lastNode = std::max(more, m_budget.nodes() + more); };
    m_isQuick = false;
    allow(nodes);
    std::vector<int> best;
    for (int fours = m_board.emptyCount(); fours >= 0;) {
        m_line.clear();
        if ((first == noPoint ? attack(fours, noPoint) : attackAt(first, fours)) == 0)
            break;
        if (best.empty())
            allow(std::min(nodes, nodesToShorten));
        best.assign(m_line.rbegin(), m_line.rend());
        fours = static_cast<int>(best.size()) / 2 - 1;
    }
    return best;
}

int FourSearch::attack(int fours, int last) {
    const Side attacker = m_board.toMove();
    const Side defender = opponent(attacker);
    if (m_board.count(attacker, Threat::Five) > 0) {
        m_line.push_back(m_board.find(attacker, Threat::Five));
        return 1;
    }
    if (fours == 0 || isOutOfNodes() || m_board.count(defender, Threat::Five) > 1)
        return 0;
    if (m_board.count(defender, Threat::Five) == 1) {
        const int block = m_board.find(defender, Threat::Five);
        return makesFour(m_board.threatAt(block, attacker)) ? tryFour(block, fours) : 0;
    }
    if (m_board.count(attacker, Threat::OpenFour) > 0)
        return tryFour(m_board.find(attacker, Threat::OpenFour), fours);

    // A quick search may fail where there is a win, so its failures are stored under a different key.
    const std::uint64_t key = m_isQuick ? ~m_board.key() : m_board.key();
    Failure& failure = m_failures[key & (m_failures.size() - 1)];
    if (failure.key == key && failure.fours >= fours)
        return 0;
    const std::size_t first = m_choices.size();
    m_board.forEachFour(attacker, [&](int point) {
        if (const Threat threat = m_board.threatAt(point, attacker); isWorthTrying(point, threat, last))
            m_choices.emplace_back(-2 * static_cast<int>(threat) - (shareALine(point, last) ? 3 : 0), point);
    });
    std::sort(m_choices.begin() + first, m_choices.end());
    int plies = 0;
    for (std::size_t index = first; index < m_choices.size() && plies == 0; ++index)
        plies = tryFour(m_choices[index].second, fours);
    m_choices.resize(first);
    if (plies == 0 && (m_isQuick || !isOutOfNodes()))
        failure = {key, fours};
    return plies;
}

int FourSearch::attackAt(int point, int fours) {
    const Side attacker = m_board.toMove();
    const Threat threat = m_board.threatAt(point, attacker);
    if (threat == Threat::Five) {
        m_line.push_back(point);
        return 1;
    }
    const int blocked = m_board.threatAt(point, opponent(attacker)) == Threat::Five ? 1 : 0;
    return fours > 0 && makesFour(threat) && m_board.count(opponent(attacker), Threat::Five) == blocked
               ? tryFour(point, fours)
               : 0;
}

int FourSearch::tryFour(int point, int fours) {
    if (m_board.isFoul(point))
        return 0;
    const Side attacker = m_board.toMove();
    m_budget.spend();
    m_board.play(point);
    int block = noPoint;
    m_board.forEachFour(attacker, [&](int five) {
        if (block == noPoint && m_board.threatAt(five, attacker) == Threat::Five && !m_board.isFoul(five))
            block = five;
    });
    int plies = 1;
    if (block != noPoint) {
        m_board.play(block);
        const int rest = attack(fours - 1, point);
        m_board.undo();
        plies = rest > 0 ? rest + 2 : 0;
        if (rest > 0)
            m_line.push_back(block);
    } else {
        // The line ends on the defender's foul, which loses as it stands.
        m_line.push_back(m_board.find(attacker, Threat::Five));
        plies = 2;
    }
    m_board.undo();
    if (plies > 0)
        m_line.push_back(point);
    return plies;
}

bool FourSearch::isWorthTrying(int point, Threat threat, int last) const {
    if (!m_isQuick || threat == Threat::FourThree)
        return true;
    const bool mayLeadOn = threat != Threat::Four || m_board.rules().hasFouls(opponent(m_board.toMove()));
    return mayLeadOn && (last == noPoint || shareALine(point, last));
}

} // namespace sanban::gomoku
