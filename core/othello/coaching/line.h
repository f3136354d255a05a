#pragma once

#include "core/othello/coaching/terms.h"
#include "core/search/search.h"

namespace sanban::othello {

/// A review shows this much of a line that does not end the game, so no reason may rest on more.
inline constexpr int pliesInSight = 12;

/// Who plays in a line. The mover makes its first move.
enum class Role : std::uint8_t { Mover, Opponent };

/// A line of moves, played out. Plies count from 0 and include passes, so the even ones are the mover's.
class Line {
public:
    /// The first move is not a pass. The line ends before any move that is not legal, and after
    /// `pliesInSight` unless it goes on to the end of the game.
    Line(const Board& board, const RankedMove& ranked);

    static Role roleAt(int ply) { return ply % 2 == 0 ? Role::Mover : Role::Opponent; }

    int plies() const { return static_cast<int>(m_squares.size()); }
    /// `noSquare` for a pass, and beyond the end.
    int squareAt(int ply) const { return ply < plies() ? m_squares[ply] : noSquare; }
    int move() const { return m_squares.front(); }
    /// The board before a ply, seen from the side that then moves. Beyond the end, it is the last board.
    Board boardAt(int ply) const;
    const Board& start() const { return m_boards.front(); }
    int empties() const { return std::popcount(start().empties()); }
    Bits discsAt(int ply, Role role) const {
        return roleAt(ply) == role ? boardAt(ply).own : boardAt(ply).other;
    }
    Bits stableAt(int ply, Role role) const;
    /// The ply at which that side plays on the square.
    std::optional<int> plyOf(int square, Role role) const;
    std::optional<int> plyOfPass(Role role) const { return plyOf(noSquare, role); }
    bool endsGame() const { return m_boards.back().moves() == 0 && m_boards.back().passed().moves() == 0; }

private:
    std::vector<int> m_squares;
    std::vector<Board> m_boards;
};

} // namespace sanban::othello
