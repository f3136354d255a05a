#include "core/othello/puzzles.h"

#include "core/game/game_adapter.h"
#include "core/othello/coaching/terms.h"
#include "core/othello/position.h"
#include "core/othello/puzzle_themes.h"

#include <algorithm>

namespace sanban::othello {
namespace {

constexpr auto endsLost = Reason("puzzle-ends-lost", "With best play from there, you lose by %1.");
constexpr auto endsDrawn = Reason("puzzle-ends-drawn", "With best play from there, it is only a draw.");
constexpr auto endsWorse = Reason("puzzle-ends-worse", "That finishes %1 discs worse than the best move.");
constexpr auto noCorner =
    Reason("puzzle-no-corner", "That is a good move too, but the task is to get a corner.");
constexpr auto notACorner = Reason("puzzle-not-a-corner", "That does not take a corner.");
constexpr auto givesCorner = Reason("puzzle-gives-corner", "That lets them take a corner.");
constexpr auto cornerDenied =
    Reason("puzzle-corner-denied", "They have an answer that keeps you out of the corners.");

/// In the engine's scores.
constexpr int disc = 100;
/// A midgame move is right if it is this near to the best at `judgingDepth`.
constexpr int tolerance = 2 * disc;
constexpr int judgingDepth = 8;
/// A midgame solution must beat every other move by this much, at each of the depths.
constexpr int midgameGap = 6 * disc;
constexpr std::array checkedDepths{2, judgingDepth, 12};
constexpr int endgameGap = 4 * disc;
constexpr int mostEmptiesOfEnding = 16;
constexpr int fewestEmptiesOfMidgame = 22;
constexpr int fewestEmptiesOfFirstPuzzles = 38;

constexpr Bits cornerSquares = 0x8100000000000081;

const Board& boardOf(const State& state) {
    return dynamic_cast<const StateAdapter<Position>&>(state).position().board();
}

bool reachesCorner(const Board& board) {
    return (board.moves() & cornerSquares) != 0;
}

/// Whether the mover can take a corner after every reply, and the opponent cannot take one first.
bool forcesCorner(const Board& board, int square) {
    const Board next = board.after(square);
    if (reachesCorner(next) || !reachesCorner(next.passed()))
        return false;
    for (const int reply : SquaresOf(next.moves())) {
        if (!reachesCorner(next.after(reply)))
            return false;
    }
    return true;
}

bool isWedge(const Board& board, int square) {
    return std::ranges::any_of(edges, [&](const Edge& edge) {
        return holds(edge.squares(1, 6), square) && holds(board.after(square).own, square - edge.step) &&
               holds(board.after(square).own, square + edge.step);
    });
}

/// The midgame theme that a move would show, were it clearly the best. Empty if there is none.
std::string_view themeOf(const Board& board, int square) {
    Bits keepingCorners = 0;
    Bits forcingCorner = 0;
    bool hasGreedierMove = false;
    for (const int other : SquaresOf(board.moves())) {
        keepingCorners |= reachesCorner(board.after(other)) ? 0 : bitOf(other);
        forcingCorner |= forcesCorner(board, other) ? bitOf(other) : 0;
        hasGreedierMove |= std::popcount(board.flips(other)) > std::popcount(board.flips(square));
    }
    if (reachesCorner(board)) {
        const bool isSparse = std::popcount(board.empties()) >= fewestEmptiesOfFirstPuzzles;
        const bool isOnlyCorner = (board.moves() & cornerSquares) == bitOf(square);
        return isSparse && isOnlyCorner && hasGreedierMove ? theme::takeCorner.id : "";
    }
    if (isWedge(board, square))
        return theme::wedge.id;
    // A second way to a corner would do what the task asks, however bad a move it is.
    if (holds(forcingCorner, square))
        return forcingCorner == bitOf(square) ? theme::winCorner.id : "";
    if (keepingCorners == bitOf(square))
        return theme::keepCorner.id;
    return opennessOf(board, square) <= 1 && hasGreedierMove ? theme::quietMove.id : "";
}

Solution endingOf(const State& state, const PuzzleTheme& task, const std::vector<Move>& line) {
    Solution solution{{std::string(task.id)}, line};
    // The sides alternate, as passes are in the line. A pass before the very last square is only routine.
    for (std::size_t ply = 1; ply + 2 < line.size(); ply += 2) {
        if (line[ply].isPass() && solution.themes.size() == 1)
            solution.themes.emplace_back(theme::pass.id);
    }
    if (line.size() > 2 && line[1].hasCell() &&
        holds(cornerSquares & ~boardOf(state).passed().moves(), line[1].to))
        solution.themes.emplace_back(theme::sacrifice.id);
    return solution;
}

Ruling ruleEnding(const PuzzleTry& tried, bool mustBeBest) {
    const auto solved = [&](std::vector<Move> moves) {
        return tried.engine
            .search(tried.state, {.goal = Goal::Solve, .rootMoves = std::move(moves), .stop = tried.stop})
            .moves.front();
    };
    const RankedMove played = solved({tried.move});
    const int lead = played.score.margin.value_or(0);
    if (!mustBeBest) {
        return lead > 0 ? Ruling::right(played.line)
                        : Ruling{.line = played.line,
                                 .why = Finding{lead == 0 ? endsDrawn : endsLost, std::to_string(-lead)}};
    }
    const int loss = solved({}).score.margin.value_or(0) - lead;
    return loss == 0 ? Ruling::right(played.line)
                     : Ruling{.line = played.line, .why = Finding{endsWorse, std::to_string(loss)}};
}

/// The best few moves, by a search that gives the same answer on every machine.
std::vector<RankedMove> bestOf(sanban::Engine& engine, const State& state, int depth, int lines,
                               std::vector<Move> moves = {}, const StopFlag* stop = nullptr) {
    return engine
        .search(state, {.goal = Goal::Repeat,
                        .limits = {.depth = depth},
                        .lines = lines,
                        .rootMoves = std::move(moves),
                        .stop = stop})
        .moves;
}

bool isNearBest(const PuzzleTry& tried) {
    const auto valueAmong = [&](std::vector<Move> moves) {
        return bestOf(tried.engine, tried.state, judgingDepth, 1, std::move(moves), tried.stop)
            .front()
            .score.value;
    };
    return valueAmong({tried.move}) >= valueAmong({}) - tolerance;
}

/// The best of the mover's moves on these squares. There must be one.
Move bestAmong(const PuzzleTry& tried, const State& state, Bits squares) {
    std::vector<Move> moves;
    for (const int square : SquaresOf(boardOf(state).moves() & squares))
        moves.push_back(Move::at(square));
    return bestOf(tried.engine, state, judgingDepth, 1, std::move(moves), tried.stop).front().move;
}

/// A move that forces a corner, the best reply, and the taking of the corner.
std::vector<Move> lineToCorner(const PuzzleTry& tried) {
    std::vector<Move> line{tried.move};
    const auto next = stateAfter(tried.state, line);
    next->play(line.emplace_back(bestOf(tried.engine, *next, judgingDepth, 1, {}, tried.stop).front().move));
    line.push_back(bestAmong(tried, *next, cornerSquares));
    return line;
}

/// Answers a wrong midgame move in the terms of its task, where the next move or two show what is wrong.
Ruling refutationOf(const PuzzleTry& tried, std::string_view id) {
    const auto next = stateAfter(tried.state, {tried.move});
    if (next->outcome().isOver() || next->mustPass())
        return {};
    const Board& board = boardOf(*next);
    const auto answeredOn = [&](Bits squares, Reason why) {
        return Ruling{.line = {tried.move, bestAmong(tried, *next, squares)}, .why = Finding{why}};
    };
    if (id == theme::takeCorner.id || (id == theme::winCorner.id && tried.step > 0))
        return answeredOn(board.moves(), notACorner);
    if (id != theme::keepCorner.id && id != theme::winCorner.id)
        return {};
    if (reachesCorner(board))
        return answeredOn(cornerSquares, givesCorner);
    Bits denials = 0;
    for (const int reply : SquaresOf(board.moves()))
        denials |= reachesCorner(board.after(reply)) ? 0 : bitOf(reply);
    return id == theme::winCorner.id && denials != 0 ? answeredOn(denials, cornerDenied) : Ruling();
}

Ruling ruleCorner(const PuzzleTry& tried) {
    if (tried.step > 0 && holds(cornerSquares, tried.move.to))
        return Ruling::right({tried.move});
    if (!isNearBest(tried))
        return refutationOf(tried, theme::winCorner.id);
    if (tried.step == 0 && forcesCorner(boardOf(tried.state), tried.move.to))
        return Ruling::right(lineToCorner(tried));
    return Ruling::excused(noCorner);
}

class Puzzles final : public PuzzleRules {
public:
    using PuzzleRules::PuzzleRules;

    std::vector<PuzzleTheme> themes() const override { return {theme::all.begin(), theme::all.end()}; }

    std::vector<PuzzleBatch> batches() const override {
        // The lowest levels are greedy on purpose, but a person learns about corners in the first lesson.
        return {{theme::takeCorner.id, 1, 1, 8, {{200, 1000}}},
                {theme::keepCorner.id, 1, 1, 10},
                {theme::winCorner.id, 2, 2, 12},
                {theme::wedge.id, 1, 1, 8},
                {theme::quietMove.id, 1, 1, 12},
                {theme::win.id, 1, 2, 8},
                {theme::win.id, 3, 4, 10},
                {theme::win.id, 5, 6, 6},
                {theme::bestEnding.id, 2, 3, 10},
                {theme::bestEnding.id, 4, 6, 9},
                {theme::bestEnding.id, 7, 9, 7}};
    }

    Ruling rule(std::string_view id, const PuzzleTry& tried) const override {
        if (id == theme::win.id || id == theme::bestEnding.id)
            return ruleEnding(tried, id == theme::bestEnding.id);
        if (id == theme::winCorner.id)
            return ruleCorner(tried);
        return isNearBest(tried) ? Ruling::right({tried.move}) : refutationOf(tried, id);
    }

    std::optional<Solution> solve(sanban::Engine& engine, const State& state) const override {
        const RankedMove best = engine.search(state, {.goal = Goal::Solve}).moves.front();
        return best.score.verdict == Verdict::Win ? std::optional(endingOf(state, theme::win, best.line))
                                                  : std::nullopt;
    }

    std::optional<Solution> propose(sanban::Engine& engine, const State& state,
                                    const Wanted& isWanted) const override {
        const Board& board = boardOf(state);
        const int empties = std::popcount(board.empties());
        const int choices = std::popcount(board.moves());
        if (empties <= mostEmptiesOfEnding && choices >= 3)
            return proposeEnding(engine, state, isWanted);
        if (empties >= fewestEmptiesOfMidgame && choices >= 4)
            return proposeTactic(engine, state, isWanted);
        return std::nullopt;
    }

private:
    static std::optional<Solution> proposeEnding(sanban::Engine& engine, const State& state,
                                                 const Wanted& isWanted) {
        // Beyond this lead the game is long decided, and no one would count.
        constexpr int widestLead = 24 * disc;
        const int usualLength = (std::popcount(boardOf(state).empties()) + 1) / 2;
        if (!isWanted(theme::win.id, usualLength) && !isWanted(theme::bestEnding.id, usualLength))
            return std::nullopt;
        const std::vector<RankedMove> moves = engine.search(state, {.goal = Goal::Solve, .lines = 2}).moves;
        const int best = moves[0].score.value;
        const int second = moves[1].score.value;
        if (best <= 0 || best > widestLead || best - second < endgameGap)
            return std::nullopt;
        const bool isWin = second <= 0 && isWanted(theme::win.id, lengthOf(state, moves[0].line));
        return endingOf(state, isWin ? theme::win : theme::bestEnding, moves[0].line);
    }

    static std::optional<Solution> proposeTactic(sanban::Engine& engine, const State& state,
                                                 const Wanted& isWanted) {
        // A good move in a hopeless position is no pleasure to find.
        constexpr int worstValue = -4 * disc;
        const Board& board = boardOf(state);
        const Move move = bestOf(engine, state, checkedDepths.front(), 1).front().move;
        const std::string_view id = themeOf(board, move.to);
        if (!isWanted(id, id == theme::winCorner.id ? 2 : 1))
            return std::nullopt;
        for (const int depth : checkedDepths) {
            const std::vector<RankedMove> moves = bestOf(engine, state, depth, 2);
            const int gap = depth < judgingDepth ? midgameGap / 2 : midgameGap;
            if (moves[0].move != move || moves[0].score.value < worstValue ||
                moves[0].score.value - moves[1].score.value < gap)
                return std::nullopt;
        }
        if (id != theme::winCorner.id)
            return Solution{{std::string(id)}, {move}};
        const std::vector<Move> line = lineToCorner({engine, state, move});
        // Taking the corner must be a good move as well as the task's.
        if (!isNearBest({engine, *stateAfter(state, {line[0], line[1]}), line[2]}))
            return std::nullopt;
        return Solution{{std::string(id)}, line};
    }
};

} // namespace

std::shared_ptr<const PuzzleRules> puzzleRulesOf(const Definition&, const Game& game) {
    return std::make_shared<Puzzles>(game);
}

} // namespace sanban::othello
