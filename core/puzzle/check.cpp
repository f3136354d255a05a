#include "core/puzzle/check.h"

#include <algorithm>

namespace sanban {

bool isOnlyMove(const PuzzleRules& rules, Engine& engine, const State& state, std::string_view theme,
                Move right) {
    std::vector<Move> moves = state.legalMoves();
    if (std::ssize(moves) < fewestChoices)
        return false;
    // A second solution is most likely among the moves that look good, and finding it ends the check.
    const Report glance = engine.search(state, {Goal::Repeat, {.depth = 1}, allMoves});
    std::ranges::stable_partition(
        moves, [&](Move move) { return std::ranges::count(glance.moves, move, &RankedMove::move) > 0; });
    std::erase(moves, right);
    const auto isWrong = [&](Move move) {
        return rules.rule(theme, {engine, state, move}).kind == Ruling::Kind::Wrong;
    };
    return std::ranges::all_of(moves, isWrong) && !rules.winsOtherwise(engine, state, theme, moves);
}

bool isProved(const PuzzleRules& rules, Engine& engine, const State& state, std::string_view theme,
              const std::vector<Move>& line) {
    const auto walk = state.clone();
    int step = 0;
    int movesLeft = 1;
    for (const Move move : line) {
        if (walk->sideToMove() == state.sideToMove() && !move.isPass()) {
            const Ruling ruling = rules.rule(theme, {engine, *walk, move, step++});
            if (!ruling.isRight())
                return false;
            movesLeft = lengthOf(*walk, ruling.line) - 1;
        }
        walk->play(move);
    }
    return movesLeft == 0;
}

std::string faultOf(const PuzzleRules& rules, Engine& engine, const Puzzle& puzzle) {
    const auto start = rules.game().start(puzzle.options, puzzle.board);
    const std::vector<Move> line = solutionOf(*start, puzzle);
    const std::string_view theme = rules.theme(puzzle.themes.front()).id;
    if (!isProved(rules, engine, *start, theme, line))
        return "The line is no solution.";
    if (puzzle.isRetired())
        return {};
    if (!isOnlyMove(rules, engine, *start, theme, line.front()))
        return "Another first move is not proved wrong.";
    const auto tempting = start->parseMove(puzzle.tempting);
    if (!tempting || start->refusal(*tempting) || tempting == line.front())
        return "The tempting move is not a wrong move.";
    return {};
}

} // namespace sanban
