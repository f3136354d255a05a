#include "core/coach/comparison.h"

#include "core/coach/grading.h"
#include "core/search/score.h"

#include <algorithm>

namespace sanban {
namespace {

/// A suspected mistake is searched again with this many times the nodes, all spent on the two moves.
constexpr int checkFactor = 3;

void transform(RankedMove& ranked, Symmetry symmetry, const Diagram& board) {
    ranked.move = transformed(ranked.move, symmetry, board);
    for (Move& move : ranked.line)
        move = transformed(move, symmetry, board);
}

/// The symmetries that leave every piece where it is.
std::vector<Symmetry> symmetriesKeeping(const Game& game, const State& state) {
    const Diagram board = state.diagram();
    std::vector<Symmetry> symmetries = game.symmetries(state);
    std::erase_if(symmetries, [&](Symmetry symmetry) { return transformed(board, symmetry) != board; });
    return symmetries;
}

/// Searches one position several times with one engine, so that each search gains from those before.
class Comparer {
public:
    Comparer(const Game& game, const State& state, int effort, const StopFlag* stop)
        : m_game(game), m_engine(game.createEngine()), m_state(state), m_coaching(game.coaching()),
          m_effort(effort), m_stop(stop), m_symmetries(symmetriesKeeping(game, state)),
          m_solves(m_coaching.scorePerPoint > 0 && game.phaseOf(state) == Phase::Endgame) {}

    Comparison run(Move played) {
        Report report = m_engine->search(m_state, requestFor(1));
        // In a symmetric position the engine may have chosen a mirror image of the played move.
        const Diagram board = m_state.diagram();
        for (const Symmetry symmetry : m_symmetries) {
            if (transformed(report.moves.front().move, symmetry, board) == played)
                transform(report.moves.front(), symmetry, board);
        }
        Comparison found{report.moves.front(), report.moves.front(), std::nullopt, m_effort};
        if (found.best.move != played) {
            found.played = {played};
            // A search that saw the end of the game stopped early, so its depth says nothing.
            scoreBoth(found.best, found.played, 1, isDecisive(found.best.score.value) ? 0 : report.depth);
            if (const Grading first = grade(found.best, found.played); first.needsReason() && !first.isExact)
                scoreBoth(found.best, found.played, checkFactor, 0);
        }
        const Grading grading = grade(found.best, found.played);
        if (grading.needsReason()) {
            lengthen(found.best);
            lengthen(found.played);
        } else if (grading.grade == Grade::Best && !m_state.refusal(played)) {
            found.runnerUp = farBehind(found.played, report.depth);
            found.best = found.played;
        }
        return found;
    }

private:
    Request requestFor(int factor, int depth = 0) const {
        constexpr std::size_t usualTableBytes = std::size_t{4} << 20;
        constexpr int mostTableFactor = 8;
        Request request{.stop = m_stop};
        request.limits.tableBytes = usualTableBytes * std::min(m_effort, mostTableFactor);
        if (!m_solves) {
            request.limits.nodes = m_coaching.reviewNodes * m_effort * factor;
            request.limits.depth = depth;
        }
        return request;
    }

    Grading grade(const RankedMove& best, const RankedMove& other) const {
        return gradingOf(best.score, other.score, m_coaching, m_effort);
    }

    bool isListed(Move move) const { return std::ranges::count(m_state.legalMoves(), move) > 0; }

    /// Estimates from different depths cannot be compared, so both moves go into one search where they can.
    void scoreBoth(RankedMove& best, RankedMove& other, int factor, int depth) {
        Request request = requestFor(factor, depth);
        const auto next = m_state.clone();
        next->play(other.move);
        if (next->outcome().isOver() && m_coaching.scorePerPoint == 0) {
            const auto winner = next->outcome().winner();
            const Verdict verdict = winner == m_state.sideToMove() ? Verdict::Win : Verdict::Loss;
            other = {other.move, provenScore(winner ? verdict : Verdict::Draw, 1), {other.move}};
        } else if (!isListed(other.move)) {
            // An engine does not search a voluntary pass, so score the opponent's best reply instead.
            RankedMove reply = m_engine->search(*next, request).moves.front();
            const int value = reply.score.value;
            reply.line.insert(reply.line.begin(), other.move);
            other = {other.move,
                     {isWinning(value)  ? 1 - value
                      : isLosing(value) ? -1 - value
                                        : -value},
                     reply.line};
        } else if (best.score.verdict != Verdict::Unknown) {
            // If one move's final lead could be worked out, so can another's.
            if (best.score.margin)
                request.limits = {.tableBytes = request.limits.tableBytes};
            request.rootMoves = {other.move};
            other = m_engine->search(m_state, request).moves.front();
        } else {
            request.rootMoves = {best.move, other.move};
            request.lines = 2;
            for (const RankedMove& ranked : m_engine->search(m_state, request).moves)
                (ranked.move == best.move ? best : other) = ranked;
        }
    }

    /// The second best move, if `best` is a good find.
    std::optional<RankedMove> farBehind(RankedMove& best, int depth) {
        constexpr int leastChance = 400;
        if (m_state.legalMoves().size() < 2 || chanceOf(best.score, m_coaching) < leastChance ||
            isObvious(best.move))
            return std::nullopt;
        Request request = requestFor(1, isDecisive(best.score.value) ? 0 : depth);
        request.lines = 2;
        std::vector<RankedMove> rivals = m_engine->search(m_state, request).moves;
        std::erase_if(rivals, [&](const RankedMove& rival) { return rival.move == best.move; });
        if (rivals.empty() || grade(best, rivals.front()).grade < Grade::Mistake)
            return std::nullopt;
        RankedMove second = rivals.front();
        if (!grade(best, second).isExact)
            scoreBoth(best, second, checkFactor, 0);
        if (grade(best, second).grade < Grade::Mistake)
            return std::nullopt;
        lengthen(best);
        lengthen(second);
        return second;
    }

    /// Whether a glance chooses the move. An engine that finds forced wins does so at any depth above 1.
    bool isObvious(Move move) {
        const Request glance{.goal = Goal::Repeat, .limits = {.depth = m_coaching.findsForcedWins() ? 1 : 2}};
        return m_engine->search(m_state, glance).moves.front().move == move;
    }

    void lengthen(RankedMove& ranked) { sanban::lengthen(m_game, *m_engine, m_state, ranked, requestFor(1)); }

    const Game& m_game;
    std::unique_ptr<Engine> m_engine;
    const State& m_state;
    Coaching m_coaching;
    int m_effort;
    const StopFlag* m_stop;
    std::vector<Symmetry> m_symmetries;
    bool m_solves; ///< Whether every search runs to the end of the game.
};

} // namespace

void lengthen(const Game& game, Engine& engine, const State& state, RankedMove& ranked, const Request& base) {
    constexpr int longestWin = 40;
    constexpr int shareOfNodes = 20;
    const Coaching coaching = game.coaching();
    const int plies = isDecisive(ranked.score.value) ? longestWin : coaching.linePlies;
    const Request request{
        .limits = {.nodes = coaching.reviewNodes / shareOfNodes, .tableBytes = base.limits.tableBytes},
        .stop = base.stop};
    const std::vector<Move> given = std::exchange(ranked.line, {ranked.move});
    const auto end = state.clone();
    end->play(ranked.move);
    const auto add = [&](Move move) {
        if (end->refusal(move))
            return false;
        end->play(move);
        ranked.line.push_back(move);
        return true;
    };
    for (std::size_t ply = 1; ply < given.size(); ++ply) {
        if (!add(given[ply]))
            break;
    }
    while (!end->outcome().isOver() && std::ssize(ranked.line) < plies) {
        if (!add(engine.search(*end, request).moves.front().move))
            break;
    }
}

Comparison compare(const Game& game, const State& state, Move played, int effort, const StopFlag* stop) {
    // A selective search depends on the order of the cells. So it is always given the same one of the
    // symmetric images of a position and its move. A pass is left alone, because its worth may rest on the
    // history, which an image lacks.
    const Diagram board = state.diagram();
    const auto image = played.hasCell() ? game.imageOf(state, Symmetry::Identity) : nullptr;
    const auto symmetries = image ? game.symmetries(state) : symmetriesKeeping(game, state);
    const Symmetry symmetry = std::ranges::min(symmetries, {}, [&](Symmetry candidate) {
        const Move move = transformed(played, candidate, board);
        return std::tuple(zobristHash(board, candidate), move.to, move.from);
    });
    const auto canonical = image ? game.imageOf(state, symmetry) : state.clone();

    Comparison found = Comparer(game, *canonical, effort, stop).run(transformed(played, symmetry, board));
    transform(found.best, inverse(symmetry), board);
    transform(found.played, inverse(symmetry), board);
    if (found.runnerUp)
        transform(*found.runnerUp, inverse(symmetry), board);
    return found;
}

} // namespace sanban
