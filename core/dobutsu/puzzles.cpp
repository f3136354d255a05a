#include "core/dobutsu/puzzles.h"

#include "core/dobutsu/position.h"
#include "core/dobutsu/puzzle_themes.h"
#include "core/dobutsu/tactics.h"
#include "core/game/game_adapter.h"

#include <algorithm>

namespace sanban::dobutsu {
namespace {

constexpr auto catchesNothing =
    Reason("puzzle-catches-nothing", "That is a good move too, but the task is to win an animal.");

/// In plies. A loss that is further off than this is one that a person could not see coming.
constexpr int nearLoss = 6;
constexpr int lossBehindADraw = 16;
/// A win that is nearer than this makes the winning of an animal beside the point.
constexpr int farWin = 9;

const Board& boardOf(const State& state) {
    return dynamic_cast<const StateAdapter<Position>&>(state).position().board();
}

/// Exact values from the table, best first. They ignore repetition, which no puzzle lasts long enough to
/// meet.
std::vector<RankedMove> solved(sanban::Engine& engine, const State& state, std::vector<Move> moves = {},
                               int lines = 1, const StopFlag* stop = nullptr) {
    return engine
        .search(state, {.goal = Goal::Solve, .lines = lines, .rootMoves = std::move(moves), .stop = stop})
        .moves;
}

int pliesOf(const RankedMove& ranked) {
    return ranked.score.plies.value_or(0);
}

bool endsInTry(const State& state, const RankedMove& ranked) {
    return stateAfter(state, ranked.line)->outcome().reason == reason::lionTry;
}

/// Whether the move catches an animal, and nothing can catch the catcher.
bool catchesForFree(const Board& board, Move move) {
    Board next = board;
    next.play(move);
    return board.squares[move.to] && !next.isAttacked(move.to, next.toMove);
}

/// A winning move that catches an animal for free, or one after which every reply loses something, with the
/// best reply and the catch. Empty if it is neither.
std::vector<Move> lineToCatch(const PuzzleTry& tried, const RankedMove& played) {
    if (catchesForFree(boardOf(tried.state), tried.move))
        return {tried.move};
    if (tried.step > 0 || played.line.size() < 3 ||
        !safeMoves(boardOf(*stateAfter(tried.state, {tried.move}))).empty())
        return {};
    const std::vector<Move> line(played.line.begin(), played.line.begin() + 3);
    // A catch on the square of the reply may be only an exchange.
    const bool isExchange = boardOf(*stateAfter(tried.state, {line[0]})).squares[line[1].to].has_value();
    return !isExchange && catchesForFree(boardOf(*stateAfter(tried.state, {line[0], line[1]})), line[2])
               ? line
               : std::vector<Move>();
}

Solution solutionFrom(const State& state, const PuzzleTheme& task, const std::vector<Move>& line) {
    Solution solution{{std::string(task.id)}, line};
    if (line.front().from >= squareCount)
        solution.themes.emplace_back(theme::drop.id);
    if (line.size() > 2 && line[1].to == line[0].to && !boardOf(state).squares[line[0].to])
        solution.themes.emplace_back(theme::sacrifice.id);
    return solution;
}

Solution winFrom(const State& state, const RankedMove& best) {
    return solutionFrom(state, endsInTry(state, best) ? theme::lionTry : theme::mate, best.line);
}

class Puzzles final : public PuzzleRules {
public:
    using PuzzleRules::PuzzleRules;

    std::vector<PuzzleTheme> themes() const override { return {theme::all.begin(), theme::all.end()}; }

    std::vector<PuzzleBatch> batches() const override {
        // A level misses a short mate that lies just beyond its depth, and may stumble on a long one by
        // greed.
        return {{theme::mate.id, 1, 1, 6},
                {theme::mate.id, 2, 2, 11, {{350, 1100}}},
                {theme::mate.id, 3, 3, 10, {{600, 1900}}},
                {theme::mate.id, 4, 6, 9, {{1000, 2400}}},
                {theme::lionTry.id, 1, 1, 4},
                {theme::lionTry.id, 2, 5, 10, {{600, 2200}}},
                {theme::saveLion.id, 1, 1, 13},
                {theme::winPiece.id, 1, 1, 8},
                {theme::winPiece.id, 2, 2, 11},
                {theme::stopTry.id, 1, 1, 7},
                {theme::saveDraw.id, 1, 1, 11}};
    }

    Ruling rule(std::string_view id, const PuzzleTry& tried) const override {
        const RankedMove played = solved(tried.engine, tried.state, {tried.move}, 1, tried.stop).front();
        const Verdict verdict = played.score.verdict;
        if (id == theme::saveLion.id || id == theme::stopTry.id || id == theme::saveDraw.id)
            return verdict == Verdict::Win || verdict == Verdict::Draw ? Ruling::right({tried.move})
                                                                       : Ruling();
        if (verdict != Verdict::Win)
            return {};
        if (id == theme::winPiece.id) {
            std::vector<Move> line = pliesOf(played) == 1 ? played.line : lineToCatch(tried, played);
            return line.empty() ? Ruling::excused(catchesNothing) : Ruling::right(std::move(line));
        }
        const bool isFastest =
            pliesOf(played) <= pliesOf(solved(tried.engine, tried.state, {}, 1, tried.stop).front());
        return isFastest ? Ruling::right(played.line) : Ruling::excused(sanban::reason::winsSlowly);
    }

    std::optional<Solution> solve(sanban::Engine& engine, const State& state) const override {
        const RankedMove best = solved(engine, state).front();
        return best.score.verdict == Verdict::Win ? std::optional(winFrom(state, best)) : std::nullopt;
    }

    std::optional<Solution> propose(sanban::Engine& engine, const State& state,
                                    const Wanted& isWanted) const override {
        constexpr std::size_t fewestMoves = 4;
        const std::vector<RankedMove> moves = solved(engine, state, {}, allMoves);
        if (moves.size() < fewestMoves || moves[0].score.verdict == moves[1].score.verdict)
            return std::nullopt;
        const RankedMove& best = moves[0];
        const RankedMove& second = moves[1];
        const bool isWon = best.score.verdict == Verdict::Win;
        if (isWon && pliesOf(best) <= farWin + 2) {
            Solution win = winFrom(state, best);
            if (pliesOf(best) <= farWin || isWanted(win.themes.front(), lengthOf(state, win.line)))
                return win;
        }
        if (const auto line = isWon ? lineToCatch({engine, state, best.move}, best) : std::vector<Move>();
            !line.empty())
            return solutionFrom(state, theme::winPiece, line);
        if (second.score.verdict != Verdict::Loss)
            return std::nullopt;
        if (pliesOf(second) <= nearLoss) {
            const auto tries = std::count_if(moves.begin() + 1, moves.end(),
                                             [&](const RankedMove& move) { return endsInTry(state, move); });
            if (tries == 0)
                return solutionFrom(state, theme::saveLion, {best.move});
            if (2 * tries >= std::ssize(moves))
                return solutionFrom(state, theme::stopTry, {best.move});
        }
        // With the lion attacked there are too few moves to think about.
        if (!isWon && pliesOf(second) <= lossBehindADraw && !isInCheck(boardOf(state), state.sideToMove()))
            return solutionFrom(state, theme::saveDraw, {best.move});
        return std::nullopt;
    }

    /// The same for the two sides' versions of a position, which look alike with the solver at the bottom.
    std::uint64_t identityOf(const State& state) const override {
        if (state.sideToMove() == Side::First)
            return PuzzleRules::identityOf(state);
        Board board = boardOf(state);
        std::ranges::reverse(board.squares);
        for (auto& animal : board.squares) {
            if (animal)
                animal->owner = opponent(animal->owner);
        }
        std::swap(board.hands[0], board.hands[1]);
        board.toMove = Side::First;
        return PuzzleRules::identityOf(StateAdapter(Position(board)));
    }
};

} // namespace

std::shared_ptr<const PuzzleRules> puzzleRulesOf(const Definition&, const Game& game) {
    return std::make_shared<Puzzles>(game);
}

} // namespace sanban::dobutsu
