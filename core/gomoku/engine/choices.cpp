#include "core/gomoku/engine/choices.h"

#include <algorithm>

namespace sanban::gomoku {
namespace {

void addPoints(const Board& board, bool all, std::vector<Choice>& choices) {
    std::size_t count = choices.size();
    choices.resize(count + board.points().size());
    for (const int point : board.points()) {
        choices[count].point = point;
        count += (all ? board.isEmpty(point) : board.isNearStones(point)) ? 1 : 0;
    }
    choices.resize(count);
}

/// A defence must stop every open four. So it is enough to look along the lines of any one of them.
void addDefences(const Board& board, std::vector<Choice>& choices) {
    const Side side = board.toMove();
    const int danger = board.find(opponent(side), Threat::OpenFour);
    const auto addUnlessFour = [&](int point) {
        if (board.isEmpty(point) && !makesFour(board.threatAt(point, side)))
            choices.push_back({0, point});
    };
    addUnlessFour(danger);
    for (int line = 0; line < 4; ++line) {
        if (shapeOnLine(board.shapesAt(danger, opponent(side)), line) < LineShape::Four)
            continue;
        for (int step = -4; step <= 4; ++step) {
            // A point that would complete the four's five already makes a four there.
            const int point = danger + step * Grid::directions[line];
            if (step != 0 && board.isEmpty(point) &&
                shapeOnLine(board.shapesAt(point, opponent(side)), line) >= LineShape::Four)
                addUnlessFour(point);
        }
    }
    board.forEachFour(side, [&](int point) { choices.push_back({0, point}); });
}

} // namespace

void scoreChoices(Board& board, std::span<Choice> choices) {
    const Evaluation& evaluation = board.evaluation();
    const Features query = evaluation.queryOf(board.pooled(), board.toMove());
    const auto recent = board.recent();
    for (Choice& choice : choices)
        choice.policyScore = evaluation.policyScoreOf(query, board.codesAt(choice.point), board.toMove(),
                                                      choice.point, recent);
}

void addUnscoredChoices(const Board& board, bool all, std::vector<Choice>& choices) {
    const std::size_t before = choices.size();
    if (board.count(opponent(board.toMove()), Threat::OpenFour) > 0)
        addDefences(board, choices);
    else
        addPoints(board, all, choices);
    if (choices.size() == before)
        addPoints(board, true, choices);
}

std::vector<Choice> legalChoices(Board& board, bool all) {
    for (const Side side : {board.toMove(), opponent(board.toMove())}) {
        if (const int five = board.find(side, Threat::Five); five != noPoint && !board.isFoul(five))
            return {{0, five}};
    }
    std::vector<Choice> choices;
    addPoints(board, all, choices);
    std::erase_if(choices, [&](const Choice& choice) { return board.isFoul(choice.point); });
    if (choices.empty() && !all)
        return legalChoices(board, true);
    scoreChoices(board, choices);
    std::sort(choices.begin(), choices.end());
    return choices;
}

std::vector<Move> movesAt(const Grid& grid, const std::vector<int>& points) {
    std::vector<Move> moves(points.size());
    std::ranges::transform(points, moves.begin(), [&](int point) {
        return point == noPoint ? Move::pass() : Move::at(grid.cellOf(point));
    });
    return moves;
}

} // namespace sanban::gomoku
