#include "core/coach/judge.h"

#include "core/coach/safety_net.h"
#include "core/search/score.h"

#include <algorithm>

namespace sanban {
namespace {

/// A line as far as a person would follow it: to the end of the game if that is near.
std::vector<std::string> textsOf(const State& state, const std::vector<Move>& line, int usualPlies) {
    constexpr int longestToTheEnd = 30;
    std::vector<std::string> texts;
    const auto end = state.clone();
    for (const Move move : line) {
        texts.push_back(end->moveText(move));
        end->play(move);
    }
    if (!end->outcome().isOver() || line.size() > longestToTheEnd)
        texts.resize(std::min<std::size_t>(texts.size(), usualPlies));
    return texts;
}

/// Whether the move makes an opening that has a name of its own.
bool makesNamedOpening(const State& state, Move move) {
    if (state.refusal(move))
        return false;
    const auto next = state.clone();
    next->play(move);
    const auto name = next->notes().openingName;
    return name && name != state.notes().openingName;
}

void explainFault(const Game& game, const State& state, const Comparison& comparison,
                  Assessment& assessment) {
    const auto& [best, played, runnerUp, effort] = comparison;
    assessment.finding = game.explain(state, best, played);
    if (!assessment.finding)
        assessment.finding = verdictLost(best.score.verdict, played.score.verdict);
    assessment.line = textsOf(state, best.line, game.coaching().linePlies);
    assessment.reply = textsOf(state, played.line, game.coaching().linePlies);
    assessment.reply.erase(assessment.reply.begin());
}

} // namespace

Assessment assess(const Game& game, const State& state, Move played, int effort, const StopFlag* stop) {
    return assess(game, state, compare(game, state, played, effort, stop));
}

Assessment assess(const Game& game, Engine& /*engine*/, const State& state, Move played,
                  const Request& base) {
    return assess(game, state, played, usualEffort, base.stop);
}

Assessment assess(const Game& game, const State& state, const Comparison& comparison) {
    // A win within this many plies makes it the endgame.
    constexpr int pliesOfEnding = 15;
    const Coaching coaching = game.coaching();
    const auto& [best, played, runnerUp, effort] = comparison;
    Grading grading = gradingOf(best.score, played.score, coaching, effort);
    // A teacher does not call a standard opening a mistake, unless it throws the game away.
    if (grading.grade == Grade::Mistake && !grading.isExact && makesNamedOpening(state, played.move))
        grading.capAt(Grade::Inaccuracy);
    const bool isEnding = isDecisive(best.score.value) && pliesToEnd(best.score.value) <= pliesOfEnding;
    Assessment assessment{.mover = state.sideToMove(),
                          .grade = grading.grade,
                          .best = state.moveText(best.move),
                          .bestChance = grading.bestChance,
                          .chance = grading.chance,
                          .loss = grading.loss,
                          .isExact = grading.isExact,
                          .effort = effort,
                          .phase = isEnding ? Phase::Endgame : game.phaseOf(state),
                          .lead = grading.lead,
                          .cost = grading.cost};
    if (grading.needsReason()) {
        Assessment explained = assessment;
        explainFault(game, state, comparison, explained);
        // An oversight is the worst kind of mistake, even where it did not change the result.
        if (grading.isOversight && explained.finding) {
            explained.grade = std::max(grading.grade, Grade::Mistake);
            explained.cost = std::max(grading.cost, leastCostOf(Grade::Blunder) - 1);
        }
        return explained.isBad() ? explained : assessment;
    }
    assessment.isForced = grading.grade == Grade::Best && !hasSafeAlternative(state, played.move);
    if (runnerUp && !assessment.isForced) {
        assessment.isGoodFind = true;
        assessment.gain = gradingOf(best.score, runnerUp->score, coaching, effort).cost;
        assessment.line = textsOf(state, best.line, coaching.linePlies);
        if (const auto fault = game.explain(state, best, *runnerUp))
            assessment.finding = game.praise(state, best, *fault);
    }
    return assessment;
}

std::vector<Move> winAfter(const Game& game, Engine& engine, const State& state, Move move, Request base) {
    const auto next = state.clone();
    next->play(move);
    // A solver may leave out what the game's history decides, such as a repetition.
    if (next->outcome().isOver())
        return next->outcome().winner() == state.sideToMove() ? std::vector{move} : std::vector<Move>();
    base.goal = game.coaching().puzzleGoal;
    base.rootMoves = {move};
    const RankedMove found = engine.search(state, base).moves.front();
    return found.score.verdict == Verdict::Win ? found.line : std::vector<Move>();
}

} // namespace sanban
