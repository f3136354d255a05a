#include "core/puzzle/task.h"

#include "core/coach/comparison.h"
#include "core/coach/grading.h"
#include "core/game/replay.h"
#include "core/search/score.h"

#include <algorithm>

namespace sanban {
namespace {

constexpr auto losesAtOnce = Reason("puzzle-loses-at-once", "That lets them win at once.");
constexpr auto losesSoon = Reason("puzzle-loses-soon", "After that they can force a win.");

// In plies.
constexpr std::size_t longestRefutation = 20;
constexpr std::size_t nearLoss = 8;
constexpr std::size_t shownOfOpenLine = 6;

RankedMove lineAfter(const Game& game, const PuzzleTry& tried, Move first) {
    const Request request{
        .limits = {.nodes = game.coaching().reviewNodes}, .rootMoves = {first}, .stop = tried.stop};
    RankedMove ranked = tried.engine.search(tried.state, request).moves.front();
    lengthen(game, tried.engine, tried.state, ranked, {.stop = tried.stop});
    return ranked;
}

/// The coach's reason, unless it is about the better line and so would give the answer away.
std::optional<Finding> faultIn(const Game& game, const PuzzleTry& tried, const RankedMove& played) {
    const Request request{.limits = {.nodes = game.coaching().reviewNodes}, .stop = tried.stop};
    RankedMove best = tried.engine.search(tried.state, request).moves.front();
    if (best.move == played.move)
        return std::nullopt;
    lengthen(game, tried.engine, tried.state, best, {.stop = tried.stop});
    auto fault = game.explain(tried.state, best, played);
    if (fault && !std::string_view(fault->reason.id()).starts_with("missed-"))
        return fault;
    return verdictLost(best.score.verdict, played.score.verdict);
}

/// For a wrong move whose proof gave no line. `why` is what the task has against it, if anything.
Feedback feedbackFromSearch(const Game& game, const PuzzleTry& tried, std::optional<Finding> why) {
    const RankedMove played = lineAfter(game, tried, tried.move);
    // Its line would end in the person's own win, which refutes nothing.
    if (isWinning(played.score.value))
        return {.why = Finding{reason::winsSlowly}, .isExcused = true};
    std::vector<Move> line = played.line;
    const bool isLost =
        stateAfter(tried.state, line)->outcome().winner() == opponent(tried.state.sideToMove());
    // A loss that is near says more than the words of the task.
    if (isLost && line.size() <= (why ? nearLoss : longestRefutation)) {
        why = faultIn(game, tried, played);
        if (!why || std::ranges::count(finding::common, why->reason) > 0)
            why = Finding{line.size() <= 2 ? losesAtOnce : losesSoon};
    } else {
        line.resize(std::min(line.size(), shownOfOpenLine));
        why = why ? why : faultIn(game, tried, played);
    }
    return {.refutation = std::move(line), .why = std::move(why)};
}

Feedback feedbackOn(const Game& game, const PuzzleTry& tried, Ruling ruling) {
    if (ruling.kind == Ruling::Kind::Excused)
        return {.why = std::move(ruling.why), .isExcused = true};
    if (ruling.line.empty())
        return feedbackFromSearch(game, tried, std::move(ruling.why));
    return {.refutation = std::move(ruling.line), .why = std::move(ruling.why)};
}

/// The model makes the forced passes by itself.
std::vector<Move> withoutPasses(std::vector<Move> line) {
    std::erase(line, Move::pass());
    return line;
}

} // namespace

Task taskOf(const std::shared_ptr<const PuzzleRules>& rules, const Puzzle& puzzle) {
    const Game& game = rules->game();
    const auto rule = [rules, puzzle](const PuzzleTry& tried) {
        // Every other first move was proved wrong when the list was made, so its answer need not wait for
        // data that the engine is still making.
        const bool isKnownWrong = tried.step == 0 && !puzzle.isRetired() && !rules->game().isPrepared();
        return puzzle.isOwn() || isKnownWrong ? Ruling() : rules->rule(puzzle.themes.front(), tried);
    };
    Task task{.position = {.options = puzzle.options, .start = puzzle.board}};
    if (puzzle.isOwn()) {
        task = retryOf(game, puzzle);
    } else {
        task.lines = {withoutPasses(solutionOf(*game.start(puzzle.options, puzzle.board), puzzle))};
        task.prover = [rule](Engine& engine, const State& state, Move move, int step,
                             const Request& request) {
            const Ruling ruling = rule({engine, state, move, step, request.stop});
            return ruling.isRight() ? withoutPasses(ruling.line) : std::vector<Move>();
        };
    }
    task.critic = [&game, rule](Engine& engine, const State& state, Move move, int step,
                                const Request& request) {
        const PuzzleTry tried{engine, state, move, step, request.stop};
        return state.refusal(move) ? Feedback() : feedbackOn(game, tried, rule(tried));
    };
    return task;
}

Record studyRecordOf(const Game& game, const Puzzle& puzzle) {
    Record record{std::string(game.id()), puzzle.options, puzzle.board};
    const auto start = game.start(puzzle.options, puzzle.board);
    // A blunder's moves come from a file, which can say anything.
    const auto legalMove = [](const State& state, const std::string& text) {
        const auto move = state.parseMove(text);
        return move && !state.refusal(*move) ? move : std::nullopt;
    };
    const auto walk = start->clone();
    for (const std::string& text : puzzle.line) {
        const auto move = legalMove(*walk, text);
        if (!move)
            break;
        record.tree.add(record.tree.head(), stepOf(*walk, *move));
        walk->play(*move);
    }
    if (const auto wrong = legalMove(*start, puzzle.isOwn() ? puzzle.blunder : puzzle.tempting))
        record.tree.addVariation(GameTree::root, stepOf(*start, *wrong));
    return record;
}

std::vector<int> cellsToLookAt(const State& state, Move right, std::optional<Move> tempting) {
    constexpr std::size_t most = 3;
    if (right.from != noCell)
        return {right.from};
    const Diagram diagram = state.diagram();
    const auto offsetOf = [&](int cell, int other) {
        return std::max(std::abs(cell % diagram.columns - other % diagram.columns),
                        std::abs(cell / diagram.columns - other / diagram.columns));
    };
    // A move in the thick of the pieces is as believable as the right one, and one at the far edge is not.
    const auto crowding = [&](Move move) {
        int pieces = 0;
        for (int cell = 0; cell < diagram.boardCells(); ++cell)
            pieces += diagram.cells[cell] && offsetOf(cell, move.to) == 1 ? 1 : 0;
        return std::tuple(move == right, move == tempting, pieces);
    };
    std::vector<Move> moves = state.legalMoves();
    std::erase_if(moves, [](Move move) { return !move.hasCell() || move.from != noCell; });
    std::ranges::stable_sort(moves, std::greater(), crowding);
    // Marking every move would tell nothing.
    moves.resize(std::min(moves.size() > 1 ? moves.size() - 1 : moves.size(), most));
    std::vector<int> cells(moves.size());
    std::ranges::transform(moves, cells.begin(), &Move::to);
    std::ranges::sort(cells);
    return cells;
}

} // namespace sanban
