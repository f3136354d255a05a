#include "core/coach/judge.h"

#include "core/search/score.h"

#include <algorithm>
#include <cmath>

namespace sanban {
namespace {

/// How far the chance of winning must fall for an inaccuracy, a mistake and a blunder.
constexpr std::array falls{50, 120, 250};
constexpr int pliesInPlainSight = 3;

Score scoreOfFinished(const State& state, Side mover) {
    const auto winner = state.outcome().winner();
    return provenScore(!winner ? Verdict::Draw : winner == mover ? Verdict::Win : Verdict::Loss, 1);
}

RankedMove scoreMove(Engine& engine, const State& state, Move move, Request request) {
    const auto next = state.clone();
    next->play(move);
    const auto legal = state.legalMoves();
    const bool isListed = std::ranges::find(legal, move) != legal.end();
    if (next->outcome().isOver() && (!isListed || !next->notes().score))
        return {move, scoreOfFinished(*next, state.sideToMove()), {move}};
    if (isListed) {
        request.rootMoves = {move};
        return engine.search(state, request).moves.front();
    }
    // An engine does not search a voluntary pass, so score the opponent's best reply instead.
    return {move, {-engine.search(*next, request).moves.front().score.value}, {move}};
}

std::optional<Finding> verdictLost(Verdict best, Verdict played) {
    if (best == Verdict::Win && (played == Verdict::Loss || played == Verdict::Draw))
        return Finding{played == Verdict::Loss ? finding::winToLoss : finding::winToDraw};
    if (best == Verdict::Draw && played == Verdict::Loss)
        return Finding{finding::drawToLoss};
    return std::nullopt;
}

Grade gradeOf(const Score& best, const Score& played, int fall) {
    if (played.value >= best.value && fall <= 0)
        return Grade::Best;
    const auto steps = std::ranges::count_if(falls, [fall](int least) { return fall >= least; });
    const auto grade = static_cast<Grade>(static_cast<int>(Grade::Good) + steps);
    if (verdictLost(best.verdict, played.verdict))
        return std::max(grade, Grade::Mistake);
    // A slower win is still a win.
    return played.verdict == Verdict::Win ? std::min(grade, Grade::Inaccuracy) : grade;
}

/// Whether the move missed a short win, or allowed the opponent one. That is a mistake even in a decided
/// game.
bool isOversight(const Score& best, const Score& played) {
    const bool missesWin = best.value >= winIn(pliesInPlainSight) && played.value < best.value - 2;
    const bool allowsWin = played.value <= lossIn(1 + pliesInPlainSight) && played.value < best.value - 2;
    const bool endsNow = best.value >= winIn(1) || played.value <= lossIn(1);
    return missesWin || allowsWin || (endsNow && played.value < best.value);
}

} // namespace

int chanceOf(const Score& score, const Coaching& coaching) {
    if (score.verdict == Verdict::Draw)
        return certain / 2;
    const int sign = score.verdict == Verdict::Win ? 1 : score.verdict == Verdict::Loss ? -1 : 0;
    double chance = 1 / (1 + std::exp(-(1.0 * score.value / coaching.scorePerLogit + sign)));
    if (score.plies) {
        constexpr double pliesOfSight = 12;
        chance = 0.5 + sign * (0.125 + 0.375 * std::exp((1 - *score.plies) / pliesOfSight));
    }
    return static_cast<int>(std::lround(chance * certain));
}

Assessment assess(const Game& game, Engine& engine, const State& state, Move played, Request base) {
    const Coaching coaching = game.coaching();
    base.limits.nodes = coaching.reviewNodes;
    const Report report = engine.search(state, base);
    RankedMove best = report.moves.front();
    RankedMove actual = best;
    if (best.move != played) {
        // Search the played move to the same depth as the best one, because estimates from different depths
        // cannot be compared. The exception is a search that ended early because it saw a win.
        if (const int chance = chanceOf(best.score, coaching);
            best.score.verdict == Verdict::Unknown && chance % certain != 0)
            base.limits.depth = report.depth;
        base.limits.nodes *= 2;
        actual = scoreMove(engine, state, played, base);
    }
    const int fall = chanceOf(best.score, coaching) - chanceOf(actual.score, coaching);
    const Grade grade = fall < 0 ? Grade::Best : gradeOf(best.score, actual.score, fall);
    if (grade == Grade::Best && !state.refusal(played))
        best = actual;
    Assessment assessment{state.sideToMove(), grade, state.moveText(best.move),
                          chanceOf(best.score, coaching), chanceOf(actual.score, coaching)};
    const bool overlooks = grade != Grade::Best && isOversight(best.score, actual.score);
    if (grade >= Grade::Inaccuracy || overlooks) {
        assessment.finding = game.explain(state, best, actual);
        if (!assessment.finding)
            assessment.finding = verdictLost(best.score.verdict, actual.score.verdict);
    }
    if (overlooks && assessment.finding)
        assessment.grade = std::max(grade, Grade::Mistake);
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
