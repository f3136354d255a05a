#include "core/gomoku/position.h"

#include "core/gomoku/commentary.h"
#include "core/gomoku/opening_names.h"
#include "core/rules/text.h"

#include <algorithm>

namespace sanban::gomoku {
namespace {

constexpr int movesBeforePassing = 3;

Reason nameOf(Foul foul) {
    return foul == Foul::Overline     ? reason::overline
           : foul == Foul::DoubleFour ? reason::doubleFour
                                      : reason::doubleThree;
}

Reason warningOf(Foul foul) {
    return foul == Foul::Overline     ? reason::overlineFoul
           : foul == Foul::DoubleFour ? reason::doubleFourFoul
                                      : reason::doubleThreeFoul;
}

Grid gridOf(const Diagram& diagram) {
    Grid grid(diagram.columns);
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        if (const Piece piece = diagram.cells[cell])
            grid[grid.pointOf(cell)] = stoneOf(piece.owner);
    }
    return grid;
}

} // namespace

Position Position::parse(const Rules& rules, std::string_view text) {
    const auto stones = StoneText::parse(text, rules.size * rules.size, '.');
    Diagram diagram{rules.size, rules.size, {}, stones.toMove};
    for (const auto& side : stones.cells)
        diagram.cells.push_back(side ? Piece::one(*side) : Piece{});
    return compose(rules, diagram);
}

Position Position::compose(const Rules& rules, const Diagram& diagram) {
    Position position(rules);
    position.m_grid = gridOf(diagram);
    position.m_toMove = diagram.toMove;
    position.m_stones = static_cast<int>(std::ranges::count(diagram.cells, 1, &Piece::count));
    if (position.m_stones > 0 || diagram.toMove != Side::First)
        position.m_opening = Opening();
    position.judgeSetUp();
    return position;
}

Notes Position::notesOn(const Diagram& diagram) {
    Notes notes;
    const Grid grid = gridOf(diagram);
    for (const Side side : bothSides)
        std::ranges::copy(winningCells(grid, {RuleSet::Freestyle}, side), std::back_inserter(notes.decisive));
    if (!notes.decisive.empty())
        notes.remarks.push_back(reason::five);
    return notes;
}

void Position::judgeSetUp() {
    for (const Side side : bothSides) {
        if (winningCells(m_grid, m_rules, side).empty())
            continue;
        if (m_outcome.isOver())
            throw Error(reason::bothHaveFive);
        m_outcome = Outcome::win(side, reason::five);
    }
    if (!m_outcome.isOver() && m_stones == m_grid.cellCount())
        m_outcome = Outcome::draw(reason::full);
}

std::vector<Move> Position::legalMoves() const {
    std::vector<Move> moves;
    if (m_outcome.isOver())
        return moves;
    if (turn().isOpening) {
        moves = m_opening.answers();
        for (int cell = 0; cell < m_grid.cellCount(); ++cell) {
            if (!refusal(Move::at(cell)))
                moves.push_back(Move::at(cell));
        }
        return moves;
    }
    Grid grid = m_grid;
    Referee referee(grid, m_rules, m_toMove);
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        if (!stoneAt(cell) && referee.foulAt(grid.pointOf(cell)) == Foul::None)
            moves.push_back(Move::at(cell));
    }
    if (moves.empty())
        moves.push_back(Move::pass());
    return moves;
}

std::optional<Refusal> Position::refusal(Move move) const {
    if (move.answerNumber() || (move.isPass() && turn().isOpening))
        return m_opening.refusal(m_grid, move);
    if (move.from != noCell)
        return Refusal{sanban::reason::notAMove};
    if (move.isPass()) {
        const bool allowed = (m_rules.set == RuleSet::Renju && m_stones >= movesBeforePassing) ||
                             legalMoves() == std::vector{move};
        return allowed ? std::nullopt : std::optional(Refusal{reason::noPass, {}, true});
    }
    if (move.to < 0 || move.to >= m_grid.cellCount())
        return Refusal{sanban::reason::offBoard};
    if (stoneAt(move.to))
        return Refusal{reason::occupied};
    // Five stones cannot make a foul.
    if (turn().isOpening)
        return m_opening.refusal(m_grid, move);
    Grid grid = m_grid;
    Referee referee(grid, m_rules, m_toMove);
    const int point = grid.pointOf(move.to);
    const Foul foul = m_rules.foulsLose ? Foul::None : referee.foulAt(point);
    if (foul == Foul::None)
        return std::nullopt;
    return Refusal{warningOf(foul), cellsBehindFoul(grid, point, m_toMove, referee.shapesAt(point), foul),
                   true};
}

void Position::play(Move move) {
    const Turn now = turn();
    if (now.isOpening)
        m_opening.advance(move);
    if (now.isChoice)
        return;
    if (move.isPass()) {
        pass();
    } else {
        const int point = m_grid.pointOf(move.to);
        Referee referee(m_grid, m_rules, m_toMove);
        m_lastShapes = referee.shapesAt(point);
        const Foul foul = referee.foulAt(point);
        m_grid[point] = stoneOf(m_toMove);
        if (m_stones < m_firstCells.size() && m_toMove == bothSides[m_stones % 2] &&
            (m_stones == 0 || m_firstCells[m_stones - 1] != noCell))
            m_firstCells[m_stones] = move.to;
        ++m_stones;
        if (countOf(m_lastShapes, Shape::Five) > 0)
            m_outcome = Outcome::win(m_toMove, reason::five);
        else if (foul != Foul::None)
            m_outcome = Outcome::win(opponent(m_toMove), nameOf(foul));
        else if (m_stones == m_grid.cellCount())
            m_outcome = Outcome::draw(reason::full);
    }
    m_last = move;
    m_toMove = opponent(m_toMove);
}

void Position::pass() {
    m_lastShapes = {};
    // Outside renju only a record holds a pass by choice, and that must not cut the record short.
    if (m_last == Move::pass() && (m_rules.set == RuleSet::Renju || !refusal(Move::pass())))
        m_outcome = Outcome::draw(reason::passes);
}

std::string Position::text() const {
    StoneText stones{{}, m_toMove};
    for (int cell = 0; cell < m_grid.cellCount(); ++cell)
        stones.cells.push_back(stoneAt(cell));
    return stones.write('.');
}

std::string Position::picture() const {
    return pictureOfStones(text(), m_rules.size, false);
}

std::string Position::moveText(Move move) const {
    if (move.isPass())
        return "pass";
    if (!move.hasCell())
        return answer::textOf(move);
    return static_cast<char>('a' + move.to % m_rules.size) +
           std::to_string(m_rules.size - move.to / m_rules.size);
}

std::optional<Move> Position::parseMove(std::string_view text) const {
    const std::string lower = lowerCase(text);
    if (lower == "pass")
        return Move::pass();
    const auto row = lower.empty() ? std::nullopt : parseNumber(std::string_view(lower).substr(1));
    if (!row || lower[0] < 'a' || lower[0] > 'z')
        return m_rules.opening == OpeningRule::None ? std::nullopt : answer::parse(lower);
    const int column = lower[0] - 'a';
    // A point beyond the edge is well formed, so it gets the better reason of being off the board.
    if (column >= m_rules.size || *row < 1 || *row > m_rules.size)
        return Move::at(m_grid.cellCount());
    return Move::at((m_rules.size - *row) * m_rules.size + column);
}

Diagram Position::diagram() const {
    Diagram diagram{m_rules.size, m_rules.size, std::vector<Piece>(m_grid.cellCount()), m_toMove};
    for (int cell = 0; cell < m_grid.cellCount(); ++cell) {
        if (const auto side = stoneAt(cell))
            diagram.cells[cell] = Piece::one(*side);
    }
    return diagram;
}

Notes Position::notes() const {
    Notes notes{.forbidden = fouls()};
    notes.threats = m_outcome.isOver() ? std::vector<Threat>() : threatsOn(m_grid, m_rules);
    if (turn().isOpening && !m_outcome.isOver())
        notes.prompt = m_opening.prompt(m_grid);
    if (m_rules.set == RuleSet::Renju)
        notes.openingName = openingNameOf(m_grid, m_firstCells);
    const Side mover = opponent(m_toMove);
    if (m_outcome.reason == reason::five)
        notes.decisive = winningCells(m_grid, m_rules, *m_outcome.winner());
    for (const Foul foul : {Foul::Overline, Foul::DoubleFour, Foul::DoubleThree}) {
        if (m_outcome.reason == nameOf(foul)) {
            notes.decisive = cellsBehindFoul(m_grid, m_grid.pointOf(m_last->to), mover, m_lastShapes, foul);
            notes.decisive.push_back(m_last->to);
            notes.remarks = {m_outcome.reason};
            return notes;
        }
    }
    notes.remarks = remarksOn(m_grid, m_rules, mover, m_lastShapes);
    return notes;
}

Facts Position::facts() const {
    std::map<std::string, std::string> forbidden;
    for (const Mark& mark : fouls())
        forbidden[moveText(Move::at(mark.cell))] = mark.reason.id();
    const int straightFours = countOf(m_lastShapes, Shape::StraightFour);
    std::map<std::string, int> shapes{{reason::three.id(), countOf(m_lastShapes, Shape::Three)},
                                      {reason::four.id(), foursIn(m_lastShapes) - straightFours},
                                      {reason::straightFour.id(), straightFours},
                                      {reason::five.id(), countOf(m_lastShapes, Shape::Five)},
                                      {reason::overline.id(), countOf(m_lastShapes, Shape::Overline)}};
    std::erase_if(shapes, [](const auto& entry) { return entry.second == 0; });
    return {{"forbidden", forbidden}, {"shapes", shapes}};
}

std::optional<Side> Position::stoneAt(int cell) const {
    const Stone stone = m_grid[m_grid.pointOf(cell)];
    return stone == Stone::None ? std::nullopt : std::optional(static_cast<Side>(stone));
}

std::vector<Mark> Position::fouls() const {
    std::vector<Mark> marks;
    Grid grid = m_grid;
    Referee referee(grid, m_rules, m_toMove);
    for (int cell = 0; cell < grid.cellCount() && !m_outcome.isOver(); ++cell) {
        if (const Foul foul = stoneAt(cell) ? Foul::None : referee.foulAt(grid.pointOf(cell));
            foul != Foul::None)
            marks.push_back({cell, nameOf(foul)});
    }
    return marks;
}

} // namespace sanban::gomoku
