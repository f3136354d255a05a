#pragma once

#include "core/game/assessment.h"
#include "core/gomoku/coaching/tactics.h"
#include "core/search/search.h"

namespace sanban::gomoku {

/// A line that is played out, for the coach to find what happens in it. Ply 0 is the move under review, so
/// even plies are the mover's and odd ones the opponent's.
class Course {
public:
    Course(const Position& start, const RankedMove& ranked);

    int length() const { return static_cast<int>(m_moves.size()); }
    /// noCell for a pass, and beyond the end of the line.
    int cell(int ply) const { return ply < length() ? m_moves[ply].to : noCell; }
    /// Beyond the end of the line, these give its last position.
    const Position& before(int ply) const { return m_positions[std::min(ply, length())]; }
    const Position& after(int ply) const { return before(ply + 1); }
    Side sideAt(int ply) const {
        return ply % 2 == 0 ? before(0).sideToMove() : opponent(before(0).sideToMove());
    }
    std::optional<Side> winner() const { return m_positions.back().outcome().winner(); }

    Shapes shapes(int ply) const { return ply < length() ? m_shapes[ply] : Shapes{}; }
    bool isFour(int ply) const { return foursIn(shapes(ply)) > 0; }
    bool isThree(int ply) const { return !isFour(ply) && countOf(shapes(ply), Shape::Three) > 0; }

    /// A finding whose subject is the point of a ply. It marks that point, and the stones that it joins.
    Finding findingAt(Reason reason, int ply) const;

private:
    std::vector<Move> m_moves;
    std::vector<Position> m_positions;
    std::vector<Shapes> m_shapes;
};

} // namespace sanban::gomoku
