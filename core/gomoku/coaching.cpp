#include "core/gomoku/coaching.h"

#include "core/gomoku/engine/four_search.h"

namespace sanban::gomoku {
namespace {

constexpr std::uint64_t mostNodes = 50'000;
constexpr std::size_t failureSlots = 1 << 14;

/// The first point of a win by fours for the side to move, or noPoint.
int startOfFours(Board& board, int first = noPoint) {
    Budget budget({});
    const std::vector<int> line = FourSearch(board, budget, failureSlots).prove(mostNodes, first);
    return line.empty() ? noPoint : line.front();
}

bool hasOpenThree(const Board& board, Side side) {
    bool found = false;
    board.forEachFour(side, [&](int point) {
        for (int line = 0; line < 4; ++line)
            found = found || (board.threatAt(point, side) == Threat::OpenFour &&
                              shapeOnLine(board.shapesAt(point, side), line) == LineShape::StraightFour);
    });
    return found;
}

} // namespace

std::optional<Finding> explain(const Position& position, const RankedMove& best, const RankedMove& played) {
    if (best.move.isPass())
        return std::nullopt;
    const Evaluation evaluation(Weights::shipped(), position.rules());
    Board board(position, evaluation);
    const Grid& grid = board.grid();
    const Side side = board.toMove();
    const int point = played.move.isPass() ? noPoint : grid.pointOf(played.move.to);
    const auto at = [&](Reason reason, int place) {
        return Finding{reason, position.moveText(Move::at(grid.cellOf(place)))};
    };
    if (point != noPoint && board.isFoul(point))
        return Finding{finding::foul};
    if (const int five = board.find(side, Threat::Five); five != noPoint)
        return at(finding::missedFive, five);
    if (const int five = board.find(opponent(side), Threat::Five); five != noPoint && five != point)
        return at(finding::leftFour, five);
    if (const int start = startOfFours(board);
        start != noPoint && (point == noPoint || startOfFours(board, point) == noPoint))
        return at(finding::missedFours, start);

    board.play(grid.pointOf(best.move.to));
    const bool wasLostAnyway = startOfFours(board) != noPoint;
    Position next = position;
    next.play(played.move);
    board = Board(next, evaluation);
    if (board.count(side, Threat::Five) == 0 && hasOpenThree(board, opponent(side)))
        return Finding{finding::leftThree};
    if (const int start = startOfFours(board); start != noPoint && !wasLostAnyway)
        return at(finding::allowedFours, start);
    return std::nullopt;
}

std::vector<std::string> handicaps(const Rules& rules, Side weaker) {
    std::vector<std::string> boards;
    Diagram diagram = Position(rules).diagram();
    // No two handicap stones share a line, so that they give no ready-made shape.
    for (const auto& [across, down] : {std::pair{-1, -2}, {1, 2}, {2, -1}, {-2, 1}}) {
        diagram.cells[(rules.size / 2 + down) * rules.size + rules.size / 2 + across] = Piece::one(weaker);
        boards.push_back(Position::compose(rules, diagram).text());
    }
    return boards;
}

} // namespace sanban::gomoku
