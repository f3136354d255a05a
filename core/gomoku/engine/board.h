#pragma once

#include "core/gomoku/engine/evaluation.h"
#include "core/gomoku/position.h"

#include <bit>

namespace sanban::gomoku {

/// The position as the search walks it. It knows what a stone of either side would make on every empty point,
/// and a move updates only its four lines.
class Board {
public:
    /// Black's and White's. Under a stone the owner's shapes are `ownStone`, and all else is 0.
    struct Cell {
        std::array<PointShapes, 2> shapes{};
        Codes codes{};
    };
    using Cells = std::array<Cell, Grid::pointCount>;

    /// The evaluation must outlive the board.
    Board(const Position& position, const Evaluation& evaluation);

    const Grid& grid() const { return m_grid; }
    const Evaluation& evaluation() const { return *m_evaluation; }
    const Rules& rules() const { return m_evaluation->rules(); }
    Side toMove() const { return m_toMove; }
    std::uint64_t key() const { return m_totals.key; }
    /// How many moves have been played on this board, and its key before one of them.
    int playedCount() const { return static_cast<int>(m_played.size()); }
    std::uint64_t keyBefore(int move) const { return m_played[move].before.key; }
    int emptyCount() const { return m_totals.empty; }
    bool isEmpty(int point) const { return m_grid[point] == Stone::None; }
    /// Every point of the board, with a stone or without.
    const std::vector<int>& points() const { return m_points; }
    const Cells& cells() const { return m_cells; }

    void play(int point);
    void undo();

    /// The last point played on this board and the one before it, or noPoint.
    std::array<int, 2> recent() const;
    /// The sum of all points' features. It is brought up to date only here, as a search of fours never asks.
    const Features& pooled();
    /// For the side to move.
    int evaluate() { return m_evaluation->valueOf(pooled(), m_toMove); }

    // These take an empty point.
    PointShapes shapesAt(int point, Side side) const { return m_cells[point].shapes[indexOf(side)]; }
    Codes codesAt(int point) const { return m_cells[point].codes; }
    Threat threatAt(int point, Side side) const {
        return m_evaluation->threatOf(indexOf(side), m_cells[point].codes[indexOf(side)]);
    }
    bool isFoul(int point);
    /// Whether the point is empty, and in line with a stone.
    bool isNearStones(int point) const { return m_evaluation->isNearStones(m_cells[point].codes); }

    /// How many points make that threat, which is one of the fours or a five.
    int count(Side side, Threat threat) const {
        return static_cast<int>(m_totals.threats[indexOf(side)] >> placeOfCount(threat) &
                                ((1U << countBits) - 1));
    }
    /// The first such point, or noPoint.
    int find(Side side, Threat threat) const;

    /// Visits every point on which the side makes a four or better.
    template <class Visit>
    void forEachFour(Side side, Visit visit) const {
        const auto& words = m_totals.fours[indexOf(side)];
        for (int word = 0; word < wordCount; ++word) {
            for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1)
                visit(word * 64 + std::countr_zero(rest));
        }
    }

private:
    static constexpr int wordCount = (Grid::pointCount + 63) / 64;

    static constexpr int countBits = 10;

    static constexpr int placeOfCount(Threat threat) {
        return countBits * (static_cast<int>(threat) - static_cast<int>(Threat::SuspectFour));
    }

    struct Change {
        int point;
        Cell before;
        Cell after;
    };
    /// Where a point lies on one of its lines.
    struct Place {
        std::uint8_t line = 0;
        std::uint8_t shift = 0;
    };
    /// These are sums over the empty points. Undo restores a saved copy, which is cheaper than subtracting.
    struct Totals {
        std::uint64_t key = 0;
        int empty = 0;

        int changeCount = 0;
        std::array<std::uint64_t, 2> threats{}; ///< A count for each kind of four, side by side.
        std::array<std::array<std::uint64_t, wordCount>, 2> fours{};
    };
    struct Played {
        int point;
        Totals before;
    };

    void addStone(int point);
    void poolNewMoves();
    void toggleOnLines(int point, std::uint64_t bits);
    std::array<PointShapes, 2> reshaped(const Cell& cell, int line, std::uint64_t window) const;
    /// Makes the changes that are listed up to `end`, which have their shapes but no codes yet.
    void applyChanges(int end);

    const Evaluation* m_evaluation;
    const ShapeTables* m_tables = &ShapeTables::instance();
    std::array<bool, 2> m_overlineWins;
    Grid m_grid;
    Side m_toMove;
    std::vector<int> m_points;
    Cells m_cells{};
    std::array<std::array<Place, 4>, Grid::pointCount> m_places{};
    std::array<std::uint64_t, 4 * 2 * maxSize> m_lines{}; ///< Two bits a point, as ShapeTables reads them.
    Totals m_totals;
    std::vector<Played> m_played;
    std::vector<Change> m_changes;  ///< The totals say how many of these are in use.
    std::vector<Features> m_pooled; ///< The pooled features after each move, where they have been computed.
};

} // namespace sanban::gomoku
