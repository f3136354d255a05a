#include "core/gomoku/puzzles.h"

#include "core/game/game_adapter.h"
#include "core/gomoku/forced_win.h"
#include "core/gomoku/puzzle_themes.h"
#include "core/search/score.h"

#include <algorithm>
#include <limits>

namespace sanban::gomoku {
namespace {

constexpr auto winsByThrees =
    Reason("puzzle-wins-by-threes", "That wins too, but there is a way that uses only fours.");
constexpr auto unclear =
    Reason("puzzle-unclear", "That may work, but it is hard to be sure. There is a clearer move.");
constexpr auto attackEnds =
    Reason("puzzle-attack-ends", "They can defend against that, and your attack runs out.");
constexpr auto stillLoses = Reason("puzzle-still-loses", "Their attack still gets through.");
constexpr auto notFive = Reason("puzzle-not-five", "That is not five in a row, and now they can block.");
constexpr auto notAFour = Reason("puzzle-not-a-four", "That is not a four, so they have time to defend.");
constexpr auto noThreat =
    Reason("puzzle-no-threat", "That is not a three or a four, so they have time to defend.");
constexpr auto fiveIsThere = Reason("puzzle-five-is-there", "Look again: you can make five right now.");

constexpr std::uint64_t nodesForAProof = 60'000;
constexpr std::uint64_t nodesForAGlance = 4000;
/// A bound on the threes makes "no win" something that a search can settle.
constexpr int mostThreats = 5;

const Position& positionOf(const State& state) {
    return dynamic_cast<const StateAdapter<Position>&>(state).position();
}

Shapes shapesOf(const Position& position, Move move) {
    if (!move.hasCell())
        return {};
    Grid grid = position.grid();
    return Referee(grid, position.rules(), position.sideToMove()).shapesAt(grid.pointOf(move.to));
}

int movesOf(const ForcedWin& win) {
    return static_cast<int>(win.line.size() + 1) / 2;
}

Solution solutionFrom(const Position& position, const ForcedWin& win) {
    const Shapes shapes = shapesOf(position, win.line.front());
    const bool isTrap = win.trap != noCell;
    const PuzzleTheme& task = win.by == Forcing::Threes                                ? theme::threes
                              : isTrap                                                 ? theme::foulTrap
                              : movesOf(win) == 1                                      ? theme::five
                              : movesOf(win) == 2                                      ? theme::openFour
                              : movesOf(win) == 3 && countOf(shapes, Shape::Three) > 0 ? theme::fourThree
                                                                                       : theme::fours;
    Solution solution{{std::string(task.id)}, win.line};
    if (isTrap && win.by == Forcing::Threes)
        solution.themes.emplace_back(theme::foulTrap.id);
    return solution;
}

bool isDefence(std::string_view id) {
    return id == theme::block.id || id == theme::defence.id;
}

/// The simpler the idea, the fewer stones may hide it.
int mostStonesFor(std::string_view id) {
    if (id == theme::five.id || id == theme::block.id || id == theme::openFour.id)
        return 16;
    if (id == theme::fourThree.id)
        return 24;
    return id == theme::threes.id || id == theme::defence.id ? 28 : 36;
}

bool makesFive(const PuzzleTry& tried) {
    return stateAfter(tried.state, {tried.move})->outcome().winner() == tried.state.sideToMove();
}

bool hasFive(const Position& position, Side side) {
    return movesOf(findForcedWin(position, side, {Forcing::Fours, nodesForAGlance})) == 1;
}

Ruling ruleAttack(const PuzzleTry& tried, Forcing asked) {
    const Position& position = positionOf(tried.state);
    if (makesFive(tried))
        return Ruling::right({tried.move});
    if (tried.step > 0 && hasFive(position, position.sideToMove()))
        return Ruling::excused(fiveIsThere);
    const Shapes shapes = shapesOf(position, tried.move);
    const bool isFour = foursIn(shapes) > 0;
    if (asked == Forcing::Fours && !isFour && countOf(shapes, Shape::Three) == 0)
        return {.why = Finding{notAFour}};
    const auto winBy = [&](Forcing by) {
        return findForcedWin(position, position.sideToMove(),
                             {by, nodesForAProof, mostThreats, tried.move, tried.stop});
    };
    const ForcedWin win = winBy(asked);
    if (win)
        return Ruling::right(win.line);
    if (win.answer == ForcedWin::Answer::Unknown)
        return Ruling::excused(unclear);
    if (asked == Forcing::Fours && winBy(Forcing::Threes))
        return Ruling::excused(winsByThrees);
    return {.why = Finding{isFour || countOf(shapes, Shape::Three) > 0 ? attackEnds : noThreat}};
}

Ruling ruleDefence(const PuzzleTry& tried) {
    Position next = positionOf(tried.state);
    next.play(tried.move);
    ForcedWin win = findForcedWin(next, next.sideToMove(),
                                  {Forcing::Threes, nodesForAProof, mostThreats, {}, tried.stop});
    if (!win)
        return win.answer == ForcedWin::Answer::No ? Ruling::right({tried.move}) : Ruling::excused(unclear);
    win.line.insert(win.line.begin(), tried.move);
    return {.line = win.line, .why = Finding{stillLoses}};
}

class Puzzles final : public PuzzleRules {
public:
    using PuzzleRules::PuzzleRules;

    std::vector<PuzzleTheme> themes() const override { return {theme::all.begin(), theme::all.end()}; }

    std::vector<PuzzleBatch> batches() const override {
        // The lower levels go by a network that leaves fours to the search. So they miss a plain open four,
        // and yet stumble on long attacks by threes.
        return {{theme::five.id, 1, 1, 6},
                {theme::block.id, 1, 1, 6, {{250, 600}}},
                {theme::openFour.id, 2, 2, 8, {{250, 700}}},
                {theme::fourThree.id, 3, 3, 14, {{400, 1500}}},
                {theme::fours.id, 3, 4, 10, {{600, 1800}}},
                {theme::fours.id, 5, 9, 8, {{1000, 2400}}},
                {theme::defence.id, 1, 1, 16},
                {theme::foulTrap.id, 2, 8, 10, {{700, 2100}}},
                {theme::threes.id, 3, 4, 10, {{800, 2200}}},
                {theme::threes.id, 5, 8, 12, {{1200, 2600}}}};
    }

    Ruling rule(std::string_view id, const PuzzleTry& tried) const override {
        if (isDefence(id))
            return ruleDefence(tried);
        if (id == theme::five.id)
            return makesFive(tried) ? Ruling::right({tried.move}) : Ruling{.why = Finding{notFive}};
        return ruleAttack(tried, id == theme::threes.id ? Forcing::Threes : Forcing::Fours);
    }

    bool winsOtherwise(sanban::Engine& engine, const State& state, std::string_view id,
                       const std::vector<Move>& moves) const override {
        // A single move is one that people will try, so it is searched further than the window will do.
        const std::uint64_t nodes = moves.size() == 1 ? 2 * game().coaching().reviewNodes : 30'000;
        return !isDefence(id) && isWinning(engine.search(state, {Goal::Repeat, {.nodes = nodes}, 1, moves})
                                               .moves.front()
                                               .score.value);
    }

    std::optional<Solution> solve(sanban::Engine& /*engine*/, const State& state) const override {
        const Position& position = positionOf(state);
        const ForcedWin win =
            findForcedWin(position, position.sideToMove(), {Forcing::Fours, nodesForAProof});
        return win ? std::optional(solutionFrom(position, win)) : std::nullopt;
    }

    std::optional<Solution> propose(sanban::Engine& engine, const State& state,
                                    const Wanted& isWanted) const override {
        const Position& position = positionOf(state);
        const Diagram diagram = position.diagram();
        const int stones = diagram.piecesOf(Side::First) + diagram.piecesOf(Side::Second);
        if (stones > mostStonesFor(theme::fours.id))
            return std::nullopt;
        const bool triesThrees = stones <= mostStonesFor(theme::threes.id) &&
                                 (isWanted(theme::threes.id, 4) || isWanted(theme::threes.id, 5));
        const ForcedWin win = findForcedWin(
            position, position.sideToMove(),
            {triesThrees ? Forcing::Threes : Forcing::Fours, nodesForAGlance, threatsOfAPuzzle});
        const auto isAllowed = [&](std::string_view id, int length) {
            return stones <= mostStonesFor(id) && isWanted(id, length);
        };
        if (!win)
            return proposeDefence(engine, state, isAllowed);
        // An attack that begins with the block of a four leaves nothing to find at the first move.
        if (movesOf(win) > 1 && hasFive(position, opponent(position.sideToMove())))
            return std::nullopt;
        Solution solution = solutionFrom(position, win);
        return isAllowed(solution.themes.front(), movesOf(win)) ? std::optional(solution) : std::nullopt;
    }

private:
    static constexpr int threatsOfAPuzzle = 3;

    static std::optional<Solution> proposeDefence(sanban::Engine& engine, const State& state,
                                                  const Wanted& isAllowed) {
        const Position& position = positionOf(state);
        if (!isAllowed(theme::block.id, 1) && !isAllowed(theme::defence.id, 1))
            return std::nullopt;
        const ForcedWin threat =
            findForcedWin(position, opponent(position.sideToMove()), {Forcing::Fours, nodesForAGlance});
        const bool isFour = movesOf(threat) == 1;
        const std::string_view id = isFour ? theme::block.id : theme::defence.id;
        if (!threat || !isAllowed(id, 1))
            return std::nullopt;
        // A four of one's own would put the threat off, and so would be neither right nor wrong.
        const auto makesFour = [&](Move move) { return foursIn(shapesOf(position, move)) > 0; };
        if (!isFour && std::ranges::any_of(position.legalMoves(), makesFour))
            return std::nullopt;
        for (const Move move : threat.line) {
            if (!position.refusal(move) && ruleDefence({engine, state, move}).isRight())
                return Solution{{std::string(id)}, {move}};
        }
        return std::nullopt;
    }

    /// The same for the same stones on another part of the board.
    std::uint64_t identityOf(const State& state) const override {
        const Diagram original = state.diagram();
        std::uint64_t lowest = std::numeric_limits<std::uint64_t>::max();
        for (const Symmetry symmetry : squareSymmetries) {
            Diagram diagram = transformed(original, symmetry);
            int top = diagram.rows - 1;
            int left = diagram.columns - 1;
            for (int cell = 0; cell < diagram.cellCount(); ++cell) {
                if (diagram.cells[cell]) {
                    top = std::min(top, cell / diagram.columns);
                    left = std::min(left, cell % diagram.columns);
                }
            }
            const int shift = top * diagram.columns + left;
            std::ranges::rotate(diagram.cells, diagram.cells.begin() + shift);
            lowest = std::min(lowest, zobristHash(diagram));
        }
        return lowest;
    }
};

} // namespace

std::shared_ptr<const PuzzleRules> puzzleRulesOf(const Definition&, const Game& game) {
    return std::make_shared<Puzzles>(game);
}

} // namespace sanban::gomoku
