#include "core/coach/safety_net.h"

#include <algorithm>

namespace sanban {
namespace {

/// `likely` is tried first, because the reply that beats one move usually beats the others.
std::optional<Danger> dangerAfter(const State& state, Move move, std::optional<Move> likely) {
    const Side rival = opponent(state.sideToMove());
    const auto next = state.clone();
    next->play(move);
    std::vector<Move> replies = next->legalMoves();
    std::ranges::partition(replies, [&](Move reply) { return reply == likely; });
    for (const Move reply : replies) {
        const auto end = next->clone();
        end->play(reply);
        if (end->outcome().winner() != rival)
            continue;
        if (const Notes notes = end->notes(); !notes.score)
            return Danger{reply, end->outcome().reason, notes.decisive};
    }
    return std::nullopt;
}

} // namespace

std::optional<Danger> avoidableDanger(const State& state, Move move) {
    if (state.turn().isOpening)
        return std::nullopt;
    auto danger = dangerAfter(state, move, std::nullopt);
    const auto isSafe = [&](Move other) {
        // A move that loses by itself, such as a foul, has no reply and is no way out.
        const auto next = state.clone();
        next->play(other);
        return next->outcome().winner() != opponent(state.sideToMove()) &&
               !dangerAfter(state, other, danger->reply);
    };
    return danger && std::ranges::any_of(state.legalMoves(), isSafe) ? danger : std::nullopt;
}

bool hasSafeAlternative(const State& state, Move move) {
    std::optional<Move> likely;
    return std::ranges::any_of(state.legalMoves(), [&](Move other) {
        const auto next = state.clone();
        next->play(other);
        if (other == move ||
            (next->outcome().winner() == opponent(state.sideToMove()) && !next->notes().score))
            return false;
        const auto danger = dangerAfter(state, other, likely);
        if (danger)
            likely = danger->reply;
        return !danger;
    });
}

} // namespace sanban
