#include "core/coach/task.h"

#include "core/coach/judge.h"
#include "core/game/replay.h"
#include "core/search/level.h"

#include <algorithm>

namespace sanban {
namespace {

Task winningTask(const Game& game, Record position) {
    const auto wins = [&game](Engine& engine, const State& state, Move move, Request request) {
        // A wrong move may leave a position that no solver can settle.
        request.limits.time = std::chrono::seconds(10);
        return !winAfter(game, engine, state, move, request).empty();
    };
    return {std::move(position), wins, levelId(topLevel)};
}

Task improvingTask(const Game& game, Record position, const std::string& mistake, const std::string& best) {
    const auto isGood = [&game, mistake, best](Engine& engine, const State& state, Move move,
                                               const Request& request) {
        const std::string text = state.moveText(move);
        return text == best ||
               (text != mistake && assess(game, engine, state, move, request).grade <= Grade::Good);
    };
    return {std::move(position), isGood, std::nullopt, mistake, best};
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

Task taskOf(const Game& game, const Puzzle& puzzle) {
    Record position{.options = puzzle.options, .start = puzzle.board};
    return puzzle.blunder.empty() ? winningTask(game, std::move(position))
                                  : improvingTask(game, std::move(position), puzzle.blunder, {});
}

Task retryOf(const Game& game, const Record& record, NodeId node) {
    const GameTree::Node& mistake = record.tree[node];
    return improvingTask(game, recordUpTo(record, mistake.parent), mistake.step.text,
                         mistake.review ? mistake.review->best : std::string());
}

} // namespace sanban
