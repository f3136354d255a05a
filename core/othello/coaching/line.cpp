#include "core/othello/coaching/line.h"

#include "core/othello/engine/stability.h"

namespace sanban::othello {

Line::Line(const Board& board, const RankedMove& ranked)
    : m_squares{ranked.move.to}, m_boards{board, board.after(ranked.move.to)} {
    for (std::size_t ply = 1; ply < ranked.line.size() && !endsGame(); ++ply) {
        const Move move = ranked.line[ply];
        const Board last = m_boards.back();
        if (move.isPass() ? last.moves() != 0 : !holds(last.moves(), move.to))
            break;
        m_squares.push_back(move.isPass() ? noSquare : move.to);
        m_boards.push_back(move.isPass() ? last.passed() : last.after(move.to));
    }
    if (!endsGame() && plies() > pliesInSight) {
        m_squares.resize(pliesInSight);
        m_boards.resize(pliesInSight + 1);
    }
}

Board Line::boardAt(int ply) const {
    if (ply <= plies())
        return m_boards[ply];
    return roleAt(ply) == roleAt(plies()) ? m_boards.back() : m_boards.back().passed();
}

Bits Line::stableAt(int ply, Role role) const {
    return stableDiscs(discsAt(ply, role), boardAt(ply).empties());
}

std::optional<int> Line::plyOf(int square, Role role) const {
    for (int ply = 0; ply < plies(); ++ply) {
        if (m_squares[ply] == square && roleAt(ply) == role)
            return ply;
    }
    return std::nullopt;
}

} // namespace sanban::othello
