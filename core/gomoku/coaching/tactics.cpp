#include "core/gomoku/coaching/tactics.h"

#include <algorithm>

namespace sanban::gomoku {
namespace {

/// The side's stones that would make a shape with a stone on an empty point.
std::vector<int> stonesOnLine(const Grid& grid, Side side, int point, int direction, Shape shape) {
    const int span = shape == Shape::Three ? 3 : 4;
    std::vector<int> stones;
    for (const int step : {direction, -direction}) {
        for (int distance = 1; distance <= span; ++distance) {
            const Stone stone = grid[point + distance * step];
            if (stone == stoneOf(side))
                stones.push_back(grid.cellOf(point + distance * step));
            else if (stone != Stone::None)
                break;
        }
    }
    std::ranges::sort(stones);
    return stones;
}

/// Calls `visit(cell, shapes)` for every cell on which the side could legally make some shape.
template <class Visit>
void forEachShape(const Position& position, Side side, Visit visit) {
    Grid grid = position.grid();
    Referee referee(grid, position.rules(), side);
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        const int point = grid.pointOf(cell);
        if (grid[point] != Stone::None)
            continue;
        if (const Shapes shapes = referee.shapesAt(point);
            shapes != Shapes{} && referee.foulAt(point) == Foul::None)
            visit(cell, shapes);
    }
}

bool isLiveLine(const Grid& grid, Side side, int point, int direction) {
    constexpr int roomOfStraightFour = 6;
    int room = 1;
    bool hasStone = false;
    for (const int step : {direction, -direction}) {
        for (int distance = 1; distance <= 4; ++distance, ++room) {
            const Stone stone = grid[point + distance * step];
            if (stone != stoneOf(side) && stone != Stone::None)
                break;
            hasStone = hasStone || (stone == stoneOf(side) && distance <= 3);
        }
    }
    return hasStone && room >= roomOfStraightFour;
}

bool isForcing(Shape shape) {
    return shape != Shape::None && shape != Shape::Overline;
}

} // namespace

std::vector<Prospect> prospectsOf(const Position& position, Side side) {
    const Grid& grid = position.grid();
    std::vector<Prospect> prospects;
    forEachShape(position, side, [&](int cell, const Shapes& shapes) {
        for (int line = 0; line < 4; ++line) {
            if (!isForcing(shapes[line]))
                continue;
            const auto stones =
                stonesOnLine(grid, side, grid.pointOf(cell), Grid::directions[line], shapes[line]);
            auto known = std::ranges::find(prospects, stones, &Prospect::stones);
            if (known == prospects.end())
                known = prospects.insert(known, {stones, {}, shapes[line], line});
            known->next = std::max(known->next, shapes[line]);
            known->cells.push_back(cell);
        }
    });
    return prospects;
}

std::vector<int> crossingsOf(const Position& position, Side side) {
    const Grid& grid = position.grid();
    std::vector<int> cells;
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        const int point = grid.pointOf(cell);
        const auto isLive = [&](int direction) { return isLiveLine(grid, side, point, direction); };
        if (grid[point] == Stone::None && std::ranges::count_if(Grid::directions, isLive) > 1)
            cells.push_back(cell);
    }
    return cells;
}

Shapes shapesAt(const Position& position, Side side, int cell) {
    Grid grid = position.grid();
    return Referee(grid, position.rules(), side).shapesAt(grid.pointOf(cell));
}

std::vector<int> stonesBehind(const Position& position, Side side, int cell) {
    const Grid& grid = position.grid();
    const Shapes shapes = shapesAt(position, side, cell);
    std::vector<int> cells{cell};
    for (int line = 0; line < 4; ++line) {
        if (shapes[line] != Shape::None)
            std::ranges::copy(
                stonesOnLine(grid, side, grid.pointOf(cell), Grid::directions[line], shapes[line]),
                std::back_inserter(cells));
    }
    return cells;
}

bool hasStoneNear(const Grid& grid, int cell) {
    for (int down = -2; down <= 2; ++down) {
        for (int across = -2; across <= 2; ++across) {
            if (grid[grid.pointOf(cell) + down * Grid::stride + across] < Stone::None)
                return true;
        }
    }
    return false;
}

std::vector<int> cellsMaking(const Position& position, Side side, Shape shape) {
    std::vector<int> cells;
    forEachShape(position, side, [&](int cell, const Shapes& shapes) {
        if (countOf(shapes, shape) > 0)
            cells.push_back(cell);
    });
    return cells;
}

} // namespace sanban::gomoku
