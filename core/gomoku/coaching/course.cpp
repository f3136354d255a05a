#include "core/gomoku/coaching/course.h"

namespace sanban::gomoku {

Course::Course(const Position& start, const RankedMove& ranked)
    : m_moves(ranked.line.empty() ? std::vector{ranked.move} : ranked.line), m_positions{start} {
    for (const Move move : m_moves) {
        Position next = m_positions.back();
        m_shapes.push_back(move.hasCell() ? shapesAt(next, next.sideToMove(), move.to) : Shapes{});
        next.play(move);
        m_positions.push_back(std::move(next));
    }
}

Finding Course::findingAt(Reason reason, int ply) const {
    const Position& position = before(ply);
    return {reason, position.moveText(m_moves[ply]),
            cell(ply) == noCell ? std::vector<int>() : stonesBehind(position, sideAt(ply), cell(ply))};
}

} // namespace sanban::gomoku
