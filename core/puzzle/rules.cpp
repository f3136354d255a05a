#include "core/puzzle/rules.h"

#include "core/coach/judge.h"

#include <algorithm>

namespace sanban {
namespace {

constexpr PuzzleTheme win{"win", Reason("theme-win", "Play and win"),
                          Reason("task-win", "%1 to play and win."),
                          Reason("tip-win", "For each move, think of their best answer.")};

constexpr std::uint64_t nodesForAProof = 2'000'000;

} // namespace

PuzzleTheme PuzzleRules::theme(std::string_view id) const {
    const std::vector<PuzzleTheme> all = themes();
    const auto found = std::ranges::find(all, id, &PuzzleTheme::id);
    if (found == all.end())
        throw Error(reason::badPuzzle, std::string(id));
    return *found;
}

std::vector<PuzzleTheme> PuzzleRules::themes() const {
    return {win};
}

std::vector<PuzzleBatch> PuzzleRules::batches() const {
    return {{win.id, 1, m_game.coaching().longestPuzzle}};
}

Ruling PuzzleRules::rule(std::string_view /*theme*/, const PuzzleTry& tried) const {
    std::vector<Move> line = winAfter(m_game, tried.engine, tried.state, tried.move,
                                      {.limits = {.nodes = nodesForAProof}, .stop = tried.stop});
    return line.empty() ? Ruling() : Ruling::right(std::move(line));
}

std::optional<Solution> PuzzleRules::solve(Engine& engine, const State& state) const {
    const RankedMove best =
        engine.search(state, {m_game.coaching().puzzleGoal, {.nodes = nodesForAProof}}).moves.front();
    if (best.score.verdict != Verdict::Win || !stateAfter(state, best.line)->outcome().isOver())
        return std::nullopt;
    return Solution{{std::string(win.id)}, best.line};
}

std::optional<Solution> PuzzleRules::propose(Engine& engine, const State& state,
                                             const Wanted& /*isWanted*/) const {
    return solve(engine, state);
}

int lengthOf(const State& state, const std::vector<Move>& line) {
    int length = 0;
    const auto walk = state.clone();
    for (const Move move : line) {
        length += walk->sideToMove() == state.sideToMove() && !move.isPass() ? 1 : 0;
        walk->play(move);
    }
    return length;
}

std::unique_ptr<State> stateAfter(const State& state, const std::vector<Move>& line) {
    auto end = state.clone();
    for (const Move move : line)
        end->play(move);
    return end;
}

std::vector<Move> solutionOf(const State& start, const Puzzle& puzzle) {
    std::vector<Move> line;
    const auto walk = start.clone();
    for (const std::string& text : puzzle.line) {
        const auto move = walk->parseMove(text);
        if (!move || walk->refusal(*move))
            throw Error(reason::badPuzzle, text);
        walk->play(line.emplace_back(*move));
    }
    return line;
}

} // namespace sanban
