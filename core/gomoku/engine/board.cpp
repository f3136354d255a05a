#include "core/gomoku/engine/board.h"

#include "core/search/random.h"

#include <utility>

namespace sanban::gomoku {
namespace {

constexpr std::uint64_t turnKey = Random(1 << 20).next();

constexpr std::uint64_t keyOf(int point, Side side) {
    return Random(2 * point + indexOf(side)).next();
}

/// Placing a stone makes the point unusable for the other side.
constexpr std::uint64_t bitTakenBy(Side side) {
    return side == Side::First ? 2 : 1;
}

} // namespace

Board::Board(const Position& position, const Evaluation& evaluation)
    : m_evaluation(&evaluation), m_overlineWins{rules().overlineWins(Side::First),
                                                rules().overlineWins(Side::Second)},
      m_grid(position.grid()), m_toMove(position.sideToMove()) {
    m_totals.key = Random(10'000 + 100 * static_cast<int>(rules().set) + m_grid.size()).next() ^
                   (m_toMove == Side::First ? 0 : turnKey);
    for (int cell = 0; cell < m_grid.cellCount(); ++cell) {
        const int point = m_points.emplace_back(m_grid.pointOf(cell));
        const int x = cell % m_grid.size();
        const int y = cell / m_grid.size();
        const std::array lines{y, x + y, x, x - y + maxSize};
        for (int line = 0; line < 4; ++line)
            m_places[point][line] = {static_cast<std::uint8_t>(line * 2 * maxSize + lines[line]),
                                     static_cast<std::uint8_t>(2 * (line == 0 ? x : y))};
        toggleOnLines(point, 3);
        if (!isEmpty(point)) {
            toggleOnLines(point, bitTakenBy(static_cast<Side>(m_grid[point])));
            m_totals.key ^= keyOf(point, static_cast<Side>(m_grid[point]));
            m_cells[point].shapes[static_cast<int>(m_grid[point])] = ownStone;
        }
    }
    for (const int point : m_points) {
        if (!isEmpty(point))
            continue;
        Cell cell;
        for (int line = 0; line < 4; ++line)
            cell.shapes =
                reshaped(cell, line, m_lines[m_places[point][line].line] >> m_places[point][line].shift);
        m_changes.push_back({point, {}, cell});
    }
    m_totals.empty = static_cast<int>(m_changes.size());
    applyChanges(m_totals.empty);
    m_totals.changeCount = 0;
    Features& sum = m_pooled.emplace_back();
    for (const int point : m_points) {
        const Features features = evaluation.featuresOf(codesAt(point));
        for (int index = 0; index < featureCount; ++index)
            sum[index] += features[index];
    }
}

void Board::play(int point) {
    runWith(m_evaluation->instructions(), [=, this] { addStone(point); });
}

void Board::addStone(int point) {
    constexpr int mostChanges = 2 + 4 * 2 * ShapeTables::reach;
    m_played.push_back({point, m_totals});
    if (m_changes.size() < m_totals.changeCount + mostChanges)
        m_changes.resize(2 * (m_totals.changeCount + mostChanges));
    Change* change = &m_changes[m_totals.changeCount];
    *change = {point, m_cells[point], {}};
    change->after.shapes[indexOf(m_toMove)] = ownStone;
    ++change;
    --m_totals.empty;
    m_totals.key ^= keyOf(point, m_toMove) ^ turnKey;
    m_grid[point] = stoneOf(m_toMove);
    toggleOnLines(point, bitTakenBy(m_toMove));
    for (int line = 0; line < 4; ++line) {
        const Place place = m_places[point][line];
        const std::uint64_t bits = m_lines[place.line];
        // The low bit of each empty point within reach.
        for (std::uint64_t near = (bits & bits >> 1) >> place.shift & 0x155555; near != 0; near &= near - 1) {
            const int step = std::countr_zero(near) / 2 - ShapeTables::reach;
            const int other = point + step * Grid::directions[line];
            const Cell cell = m_cells[other];
            const auto shapes = reshaped(cell, line, bits >> (place.shift + 2 * step));
            // The entry is always written, but counted only when needed. That avoids a branch, which the
            // processor could not predict.
            *change = {other, cell, {shapes}};
            change += ((shapes[0] ^ cell.shapes[0]) | (shapes[1] ^ cell.shapes[1])) != 0 ? 1 : 0;
        }
    }
    applyChanges(static_cast<int>(change - m_changes.data()));
    m_toMove = opponent(m_toMove);
}

void Board::undo() {
    const Played& last = m_played.back();
    m_toMove = opponent(m_toMove);
    m_grid[last.point] = Stone::None;
    toggleOnLines(last.point, bitTakenBy(m_toMove));
    for (int place = last.before.changeCount; place < m_totals.changeCount; ++place)
        m_cells[m_changes[place].point] = m_changes[place].before;
    m_totals = last.before;
    if (m_pooled.size() > m_played.size())
        m_pooled.pop_back();
    m_played.pop_back();
}

std::array<int, 2> Board::recent() const {
    const std::size_t count = m_played.size();
    return {count > 0 ? m_played[count - 1].point : noPoint, count > 1 ? m_played[count - 2].point : noPoint};
}

const Features& Board::pooled() {
    runWith(m_evaluation->instructions(), [this] { poolNewMoves(); });
    return m_pooled.back();
}

void Board::poolNewMoves() {
    for (std::size_t move = m_pooled.size() - 1; move < m_played.size(); ++move) {
        Features sum = m_pooled.back();
        const int end = (move + 1 < m_played.size() ? m_played[move + 1].before : m_totals).changeCount;
        for (int place = m_played[move].before.changeCount; place < end; ++place) {
            const Features before = m_evaluation->featuresOf(m_changes[place].before.codes);
            const Features after = m_evaluation->featuresOf(m_changes[place].after.codes);
            for (int index = 0; index < featureCount; ++index)
                sum[index] = static_cast<std::int16_t>(sum[index] + after[index] - before[index]);
        }
        m_pooled.push_back(sum);
    }
}

bool Board::isFoul(int point) {
    const Threat threat = threatAt(point, m_toMove);
    if (threat == Threat::Suspect || threat == Threat::SuspectFour)
        return Referee(m_grid, rules(), m_toMove).foulAt(point) != Foul::None;
    return threat == Threat::Foul;
}

int Board::find(Side side, Threat threat) const {
    int found = noPoint;
    forEachFour(side, [&](int point) {
        found = found == noPoint && threatAt(point, side) == threat ? point : found;
    });
    return found;
}

void Board::toggleOnLines(int point, std::uint64_t bits) {
    for (const Place place : m_places[point])
        m_lines[place.line] ^= bits << (place.shift + 2 * ShapeTables::reach);
}

inline std::array<PointShapes, 2> Board::reshaped(const Cell& cell, int line, std::uint64_t window) const {
    const auto shapesOf = [&](int side) {
        const auto shape = static_cast<unsigned>(m_tables->shapeIn(window, side, m_overlineWins[side]));
        return static_cast<PointShapes>((cell.shapes[side] & ~(15U << 4 * line)) | shape << 4 * line);
    };
    return {shapesOf(0), shapesOf(1)};
}

void Board::applyChanges(int end) {
    static constexpr auto countOf = [] {
        std::array<std::uint64_t, static_cast<int>(Threat::Five) + 1> counts{};
        for (int threat = static_cast<int>(Threat::SuspectFour); threat < counts.size(); ++threat)
            counts[threat] = std::uint64_t{1} << placeOfCount(static_cast<Threat>(threat));
        return counts;
    }();
    for (int place = std::exchange(m_totals.changeCount, end); place < end; ++place) {
        Change& change = m_changes[place];
        const auto point = static_cast<unsigned>(change.point);
        for (const int side : {0, 1}) {
            const PointShapes shapes = m_cells[point].shapes[side] = change.after.shapes[side];
            const std::uint16_t code = m_tables->codeOf(shapes);
            m_cells[point].codes[side] = change.after.codes[side] = code;
            const Threat before = m_evaluation->threatOf(side, change.before.codes[side]);
            const Threat after = m_evaluation->threatOf(side, code);
            m_totals.threats[side] += countOf[static_cast<int>(after)] - countOf[static_cast<int>(before)];
            m_totals.fours[side][point / 64] ^= std::uint64_t{makesFour(before) != makesFour(after)}
                                                << point % 64;
        }
    }
}

} // namespace sanban::gomoku
