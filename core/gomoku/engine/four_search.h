#pragma once

#include "core/gomoku/engine/board.h"
#include "core/search/budget.h"

namespace sanban::gomoku {

/// Looks for a win by continuous fours (四追い) for the side to move: every attacking move, a forced block
/// included, makes a four or a five and is no foul. A defender whose only block is a foul loses.
class FourSearch {
public:
    /// `slots` is the size of the table of failed positions, and a power of two.
    FourSearch(Board& board, Budget& budget, std::size_t slots)
        : m_board(board), m_budget(budget), m_failures(slots) {}

    /// Returns the plies to a win, or 0 if it finds none. It tries only fours that follow from the last one,
    /// so it may miss a win.
    int quickSearch();

    /// The line of a win that `quickSearch` has found before. It is not always the shortest.
    std::vector<int> quickLine();

    /// The points of a winning line, or none. Unless the budget or `nodes` ran out, none means that there is
    /// no win. The line is the shortest if that can be settled with little more work. With `first`, it must
    /// begin there.
    std::vector<int> prove(std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max(),
                           int first = noPoint);

private:
    struct Failure {
        std::uint64_t key = 0;
        int fours = 0;
    };

    int attack(int fours, int last);
    int attackAt(int point, int fours);
    int tryFour(int point, int fours);
    bool isWorthTrying(int point, Threat threat, int last) const;
    bool isOutOfNodes() const { return m_budget.isSpent() || m_budget.nodes() >= m_lastNode; }

    Board& m_board;
    Budget& m_budget;
    std::vector<Failure> m_failures;
    std::vector<int> m_line;                    ///< The winning line, last move first.
    std::vector<std::pair<int, int>> m_choices; ///< A stack of each ply's sort keys and points.
    std::uint64_t m_lastNode = 0;
    bool m_isQuick = false;
};

} // namespace sanban::gomoku
