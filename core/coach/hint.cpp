#include "core/coach/hint.h"

#include "core/coach/comparison.h"
#include "core/coach/grading.h"
#include "core/search/score.h"

#include <algorithm>

namespace sanban {
namespace {

/// The other moves that look best at a glance, most tempting first, and then a few plainer ones.
std::vector<Move> rivalsOf(Engine& engine, const State& state, Move good, const StopFlag* stop) {
    constexpr std::size_t tempting = 4;
    constexpr std::size_t plainer = 3;
    const Request glance{.goal = Goal::Repeat, .limits = {.depth = 1}, .lines = allMoves, .stop = stop};
    std::vector<Move> moves;
    for (const RankedMove& ranked : engine.search(state, glance).moves)
        moves.push_back(ranked.move);
    // An engine may leave out the moves that are plainly bad.
    for (const Move move : state.legalMoves()) {
        if (moves.size() <= tempting + plainer && move.hasCell() && std::ranges::count(moves, move) == 0)
            moves.push_back(move);
    }
    std::erase(moves, good);
    if (moves.size() <= tempting + plainer)
        return moves;
    std::vector<Move> rivals(moves.begin(), moves.begin() + tempting);
    for (std::size_t step = 1; step <= plainer; ++step)
        rivals.push_back(moves[tempting - 1 + (moves.size() - tempting) * step / plainer]);
    return rivals;
}

/// Both moves go into one search, because estimates from different depths cannot be compared.
std::pair<RankedMove, RankedMove> scoreBoth(const Game& game, Engine& engine, const State& state,
                                            RankedMove good, Move rival, const StopFlag* stop) {
    const Request request{.limits = {.nodes = game.coaching().reviewNodes / 2},
                          .lines = 2,
                          .rootMoves = {good.move, rival},
                          .stop = stop};
    const bool isSettled = good.score.verdict != Verdict::Unknown || isDecisive(good.score.value);
    RankedMove other{rival, good.score, {rival}};
    for (const RankedMove& ranked : engine.search(state, request).moves) {
        if (ranked.move == rival)
            other = ranked;
        else if (!isSettled)
            good = ranked;
    }
    return {good, other};
}

} // namespace

Hint findHint(const Game& game, Engine& engine, const State& state, const Request& request) {
    const RankedMove best = engine.search(state, request).moves.front();
    return {best, meritOf(game, engine, state, best, request.stop)};
}

std::optional<Finding> meritOf(const Game& game, Engine& engine, const State& state, const RankedMove& good,
                               const StopFlag* stop) {
    const auto next = state.clone();
    next->play(good.move);
    if (next->outcome().winner() == state.sideToMove())
        return Finding{merit::wins};
    if (state.legalMoves().size() == 1)
        return Finding{merit::onlyMove};
    if (state.turn().isOpening || next->outcome().isOver())
        return std::nullopt;

    // A merit over a bad move says more than one over a move that is only a little worse.
    std::optional<Finding> slightMerit;
    for (const Move rival : rivalsOf(engine, state, good.move, stop)) {
        auto [better, worse] = scoreBoth(game, engine, state, good, rival, stop);
        if (stop != nullptr && *stop)
            break;
        const bool isBad = gradingOf(better.score, worse.score, game.coaching(), usualEffort).needsReason();
        if (worse.score.value >= better.score.value || (slightMerit && !isBad))
            continue;
        lengthen(game, engine, state, better, {.stop = stop});
        lengthen(game, engine, state, worse, {.stop = stop});
        const auto fault = game.explain(state, better, worse);
        auto found = fault ? game.praise(state, better, *fault) : std::nullopt;
        if (found && isBad)
            return found;
        if (found)
            slightMerit = std::move(found);
    }
    return slightMerit;
}

} // namespace sanban
