#include "core/gomoku/coaching/fight.h"

#include "core/gomoku/forced_win.h"

#include <algorithm>
#include <bitset>

namespace sanban::gomoku {
namespace {

struct Worth {
    double two;
    double closedThree;
    double threat; ///< An open three or a four.
    double link;
};

// The weights of `momentum` were fitted by logistic regression to the engine's choice in 2,228 pairs of
// lines, from games between levels 3 to 6. A line counts mostly once it has survived the opponent's turn.
constexpr Worth worthOnTurn{0.69, 2.43, 2.25, -0.73};
constexpr Worth worthAfterMoving{-0.03, -0.55, 0.34, 1.3};
constexpr double worthOfCrossing = 0.06;
constexpr std::array worthOfForce{0.0, 0.0, 0.38, 0.51, 0.3};

Fight::Force forceAt(const Course& course, int ply) {
    using enum Fight::Force;
    if (course.isFour(ply) || course.isThree(ply))
        return course.isFour(ply) ? Four : Three;
    if (course.cell(ply) == noCell)
        return Quiet;
    // A search by threes takes long, so it is kept for each side's first move.
    const WinQuery query =
        ply < 2 ? WinQuery{.nodes = 10'000} : WinQuery{.by = Forcing::Fours, .nodes = 3'000};
    const ForcedWin win = findForcedWin(course.after(ply), course.sideAt(ply), query);
    return !win ? Quiet : win.by == Forcing::Fours ? FoursThreat : ThreesThreat;
}

} // namespace

Fight::Fight(const Course& course) : m_course(course) {
    for (int ply = 0; ply < plies; ++ply)
        m_forces[ply] = forceAt(course, ply);
    for (int ply = 0; ply <= plies; ++ply) {
        for (const int side : {mover, rival})
            m_prospects[ply][side] = prospectsOf(course.before(ply), course.sideAt(side));
    }
}

std::vector<int> Fight::links(int ply, int side) const {
    std::vector<int> cells = crossingsOf(m_course.before(ply), m_course.sideAt(side));
    std::erase_if(cells, [&](int cell) {
        return std::ranges::none_of(prospects(ply, side), [cell](const Prospect& prospect) {
            return std::ranges::count(prospect.cells, cell) > 0;
        });
    });
    return cells;
}

int Fight::attacksBy(int side) const {
    int count = 0;
    for (int ply = side; ply < plies; ply += 2)
        count += attacks(ply) ? 1 : 0;
    return count;
}

int Fight::built(int ply) const {
    std::bitset<Grid::directions.size()> lines;
    for (const Prospect& prospect : prospects(ply + 1, ply % 2)) {
        if (prospect.next <= Shape::Four && std::ranges::binary_search(prospect.stones, m_course.cell(ply)))
            lines.set(prospect.line);
    }
    return static_cast<int>(lines.count());
}

bool Fight::blocks(int ply, const Prospect& prospect) const {
    return std::ranges::count(prospect.cells, m_course.cell(ply)) > 0;
}

bool Fight::blocksAny(int ply) const {
    return std::ranges::any_of(prospects(ply, 1 - ply % 2),
                               [&](const Prospect& any) { return blocks(ply, any); });
}

double Fight::momentum() const {
    double sum = 0;
    for (int ply = 0; ply < plies; ++ply) {
        sum += (resourcesOf(ply + 1, mover) - resourcesOf(ply + 1, rival)) / plies;
        sum += (ply % 2 == mover ? 1 : -1) * worthOfForce[static_cast<int>(force(ply))];
    }
    return sum;
}

double Fight::resourcesOf(int ply, int side) const {
    const Worth& worth = ply % 2 == side ? worthOnTurn : worthAfterMoving;
    double sum = worth.link * static_cast<double>(links(ply, side).size()) +
                 worthOfCrossing *
                     static_cast<double>(crossingsOf(m_course.before(ply), m_course.sideAt(side)).size());
    for (const Prospect& prospect : prospects(ply, side)) {
        sum += prospect.next == Shape::Three  ? worth.two
               : prospect.next == Shape::Four ? worth.closedThree
                                              : worth.threat;
    }
    return sum;
}

} // namespace sanban::gomoku
