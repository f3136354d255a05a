#include "core/coach/task.h"

#include "core/coach/judge.h"
#include "core/game/replay.h"

#include <algorithm>

namespace sanban {
namespace {

Task improvingTask(const Game& game, Record position, const std::string& mistake, const std::string& best) {
    const auto isGood = [&game, mistake, best](Engine& engine, const State& state, Move move,
                                               const Request& request) {
        const std::string text = state.moveText(move);
        return text == best ||
               (text != mistake && assess(game, engine, state, move, request).grade <= Grade::Good);
    };
    return {std::move(position), isGood, mistake, best};
}

} // namespace

std::vector<Move> continuationsOf(const std::vector<std::vector<Move>>& lines,
                                  const std::vector<Move>& played) {
    std::vector<Move> moves;
    for (const std::vector<Move>& line : lines) {
        if (line.size() > played.size() && std::equal(played.begin(), played.end(), line.begin()) &&
            std::ranges::count(moves, line[played.size()]) == 0)
            moves.push_back(line[played.size()]);
    }
    return moves;
}

Task retryOf(const Game& game, const Puzzle& puzzle) {
    return improvingTask(game, {.options = puzzle.options, .start = puzzle.board}, puzzle.blunder,
                         puzzle.line.empty() ? std::string() : puzzle.line.front());
}

Task retryOf(const Game& game, const Record& record, NodeId node) {
    const GameTree::Node& mistake = record.tree[node];
    return improvingTask(game, recordUpTo(record, mistake.parent), mistake.step.text,
                         mistake.review ? mistake.review->best : std::string());
}

} // namespace sanban
