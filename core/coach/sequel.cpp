#include "core/coach/sequel.h"

#include "core/coach/judge.h"

namespace sanban {
namespace {

std::vector<Move> legalPartOf(const State& from, const std::vector<std::string>& texts) {
    std::vector<Move> moves;
    const auto state = from.clone();
    for (const std::string& text : texts) {
        const auto move = state->parseMove(text);
        if (!move || state->refusal(*move))
            break;
        state->play(moves.emplace_back(*move));
    }
    return moves;
}

} // namespace

Sequel punishmentOf(const State& before, Move played, const Assessment& review) {
    std::vector<std::string> texts{before.moveText(played)};
    texts.insert(texts.end(), review.reply.begin(), review.reply.end());
    return {legalPartOf(before, texts), review.finding};
}

Sequel bestLineOf(const State& before, const Assessment& review) {
    return {legalPartOf(before, review.line.empty() ? std::vector{review.best} : review.line),
            review.finding};
}

Sequel findSequel(const Game& game, Engine& engine, const State& before, Move move, Request base) {
    if (const Assessment review = assess(game, engine, before, move, base); review.isBad())
        return punishmentOf(before, move, review);
    constexpr std::size_t longest = 7;
    Sequel sequel{{move}};
    const auto state = before.clone();
    state->play(move);
    base.limits.nodes = game.coaching().reviewNodes / longest;
    // One search for each move, because an engine's own line may stop short or leave out passes.
    while (sequel.line.size() < longest && !state->outcome().isOver()) {
        const Move next = state->mustPass() ? Move::pass() : engine.search(*state, base).moves.front().move;
        state->play(sequel.line.emplace_back(next));
    }
    return sequel;
}

} // namespace sanban
