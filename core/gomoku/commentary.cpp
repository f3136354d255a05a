#include "core/gomoku/commentary.h"

#include <algorithm>

namespace sanban::gomoku {
namespace {

std::vector<int> fivePoints(Grid& grid, const Rules& rules, Side side) {
    std::vector<int> points;
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        const int point = grid.pointOf(cell);
        if (grid[point] == Stone::None && Referee(grid, rules, side).makesFive(point))
            points.push_back(point);
    }
    return points;
}

/// Whether the defender can answer a four with a five, or with a block that is a four of their own.
bool canStrikeBack(Grid& grid, const Rules& rules, Side attacker) {
    const Side defender = opponent(attacker);
    if (!fivePoints(grid, rules, defender).empty())
        return true;
    const std::vector<int> blocks = fivePoints(grid, rules, attacker);
    Referee referee(grid, rules, defender);
    return blocks.size() == 1 && referee.foulAt(blocks[0]) == Foul::None &&
           foursIn(referee.shapesAt(blocks[0])) > 0;
}

bool causes(Shape shape, Foul foul) {
    if (foul == Foul::DoubleFour)
        return foursIn({shape}) > 0;
    return shape == (foul == Foul::Overline ? Shape::Overline : Shape::Three);
}

/// The cells of the stones that one more, at an empty point, would join into an unbroken row.
std::vector<int> cellsJoinedBy(Grid& grid, int point, int direction, Side side) {
    grid[point] = stoneOf(side);
    std::vector<int> cells = grid.cellsOf(grid.rowThrough(point, direction), direction);
    grid[point] = Stone::None;
    std::erase(cells, grid.cellOf(point));
    return cells;
}

/// Adds the rows that one more stone would turn into `goal`: a five for a four, a straight four for a three.
void addThreats(Grid& grid, const Rules& rules, Side side, Shape goal, std::vector<Threat>& threats) {
    const bool isFour = goal == Shape::Five;
    Referee referee(grid, rules, side);
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        const int point = grid.pointOf(cell);
        if (grid[point] != Stone::None)
            continue;
        const Shapes shapes = referee.shapesAt(point);
        for (int line = 0; line < 4; ++line) {
            if (shapes[line] != goal ||
                (!isFour && (referee.makesFive(point) || referee.foulAt(point) != Foul::None)))
                continue;
            const std::vector<int> cells = cellsJoinedBy(grid, point, Grid::directions[line], side);
            // A row is found once from each end, and a four may hold a three.
            const auto holds = [&](const Threat& known) { return std::ranges::includes(known.cells, cells); };
            if (std::ranges::none_of(threats, holds))
                threats.push_back({side, isFour ? reason::four : reason::three, cells, isFour});
        }
    }
}

} // namespace

std::vector<int> winningCells(const Grid& grid, const Rules& rules, Side side) {
    std::vector<int> cells;
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        const int point = grid.pointOf(cell);
        if (grid[point] != stoneOf(side))
            continue;
        for (const int direction : Grid::directions) {
            const Grid::Row row = grid.rowThrough(point, direction);
            if (row.first == point && (row.length == 5 || (row.length > 5 && rules.overlineWins(side))))
                std::ranges::copy(grid.cellsOf(row, direction), std::back_inserter(cells));
        }
    }
    return cells;
}

std::vector<int> cellsBehindFoul(const Grid& grid, int point, Side side, const Shapes& shapes, Foul foul) {
    std::vector<int> cells;
    for (int line = 0; line < 4; ++line) {
        if (!causes(shapes[line], foul))
            continue;
        for (const int step : {Grid::directions[line], -Grid::directions[line]}) {
            int gapsLeft = foul == Foul::Overline ? 0 : 1;
            for (int other = point + step;; other += step) {
                if (grid[other] == stoneOf(side))
                    cells.push_back(grid.cellOf(other));
                else if (grid[other] != Stone::None || gapsLeft-- == 0)
                    break;
            }
        }
    }
    return cells;
}

std::vector<Reason> remarksOn(Grid grid, const Rules& rules, Side side, const Shapes& shapes) {
    if (countOf(shapes, Shape::Five) > 0)
        return {reason::five};
    const int fours = foursIn(shapes);
    const int threes = countOf(shapes, Shape::Three);
    const bool straight = countOf(shapes, Shape::StraightFour) > 0;
    std::vector<Reason> remarks;
    if (countOf(shapes, Shape::Overline) > 0)
        remarks.push_back(reason::overline);
    if (fours > 1)
        remarks.push_back(reason::doubleFour);
    else if (straight)
        remarks.push_back(reason::straightFour);
    else if (fours == 1)
        remarks.push_back(threes > 0 ? reason::fourThree : reason::four);
    else if (threes > 0)
        remarks.push_back(threes > 1 ? reason::doubleThree : reason::three);
    if (fours > 0 && (straight || fours + threes > 1) && !canStrikeBack(grid, rules, side))
        remarks.push_back(reason::winningShape);
    return remarks;
}

std::vector<Threat> threatsOn(Grid grid, const Rules& rules) {
    std::vector<Threat> threats;
    for (const Shape goal : {Shape::Five, Shape::StraightFour}) {
        for (const Side side : bothSides)
            addThreats(grid, rules, side, goal, threats);
    }
    return threats;
}

} // namespace sanban::gomoku
