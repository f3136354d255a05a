#include "core/game/proof.h"

#include "core/search/score.h"

#include <algorithm>

namespace sanban {
namespace {

bool isStopped(const Request& request) {
    return request.stop != nullptr && *request.stop;
}

/// Plays a winning line on to the end of the game, where the engine left it short. Returns the nodes it took.
std::uint64_t completeLine(Engine& engine, const State& state, std::vector<Move>& line, Request request) {
    request.progress = {};
    const auto walk = state.clone();
    std::uint64_t nodes = 0;
    for (std::size_t played = 0;;) {
        while (played < line.size())
            walk->play(line[played++]);
        if (walk->outcome().isOver() || isStopped(request))
            return nodes;
        const Report report = engine.search(*walk, request);
        nodes += report.nodes;
        const RankedMove& next = report.moves.front();
        if (next.score.verdict != (walk->sideToMove() == state.sideToMove() ? Verdict::Win : Verdict::Loss))
            return nodes;
        line.insert(line.end(), next.line.begin(), next.line.end());
    }
}

/// The opponent's best reply as the mover sees it.
RankedMove before(Move move, RankedMove reply) {
    Score& score = reply.score;
    score.value = -score.value + (isWinning(score.value) ? 1 : isLosing(score.value) ? -1 : 0);
    if (score.verdict != Verdict::Draw) {
        score.verdict = score.verdict == Verdict::Win ? Verdict::Loss : Verdict::Win;
        if (score.plies)
            ++*score.plies;
    }
    if (score.margin)
        score.margin = -*score.margin;
    reply.line.insert(reply.line.begin(), move);
    return {move, score, std::move(reply.line)};
}

/// Tries every move with few nodes, and then those that are still open with more and more.
class DefenceFinder {
public:
    DefenceFinder(const Game& game, const Options& options, Engine& engine, const State& state,
                  Request request, const std::function<void(const DefenceSearch&)>& progress)
        : m_game(game), m_options(options), m_engine(engine), m_state(state), m_request(std::move(request)),
          m_mostNodes(m_request.limits.nodes), m_progress(progress) {
        m_request.goal = Goal::Prove;
        m_request.limits.time = {};
        m_request.progress = {};
        m_found.open = state.legalMoves();
    }

    DefenceSearch run() {
        constexpr std::uint64_t firstNodes = 4000;
        constexpr int growth = 4;
        const auto passed = afterPassing();
        for (std::uint64_t nodes = firstNodes; !m_found.open.empty() && !isOver(); nodes *= growth) {
            if (passed)
                findThreat(*passed, nodes);
            m_usedAllNodes = false;
            for (const Move move : std::vector(m_found.open)) {
                if (isOver())
                    return tell();
                tryMove(move, nodes);
                tell();
            }
            m_found.hasTriedAll = m_found.hasTriedAll || !isStopped(m_request);
            ++m_found.status.depth;
            tell();
            // More nodes cannot help an engine that left some unused.
            if (!m_usedAllNodes)
                break;
        }
        return tell();
    }

private:
    bool isOver() const {
        return isStopped(m_request) || (m_mostNodes > 0 && m_found.status.nodes >= m_mostNodes);
    }

    const DefenceSearch& tell() {
        m_found.status.time = m_stopwatch.elapsed();
        if (m_progress)
            m_progress(m_found);
        return m_found;
    }

    RankedMove prove(const State& state, std::uint64_t nodes) {
        m_request.limits.nodes = nodes;
        Report report = m_engine.search(state, m_request);
        m_found.status.nodes += report.nodes;
        // An engine may stop a little short of its limit.
        m_usedAllNodes = m_usedAllNodes || report.nodes >= nodes / 2;
        return std::move(report.moves.front());
    }

    /// Null if the same board with the other side to move is no position of a game that goes on.
    std::unique_ptr<State> afterPassing() const {
        Diagram diagram = m_state.diagram();
        diagram.toMove = opponent(diagram.toMove);
        try {
            auto passed = m_game.compose(m_options, diagram);
            return passed->outcome().isOver() || passed->mustPass() ? nullptr : std::move(passed);
        } catch (const Error&) {
            return nullptr;
        }
    }

    void findThreat(const State& passed, std::uint64_t nodes) {
        // The threat is one search beside many, and its proof guides the others, so it gets more nodes.
        constexpr int share = 16;
        if (!m_found.threat.empty() || m_hasNoThreat)
            return;
        const RankedMove best = prove(passed, share * nodes);
        const Coaching coaching = m_game.coaching();
        // Where every position has a verdict, only a win that is near is what a player would call a threat.
        const bool isNear = coaching.findsForcedWins() || std::ssize(best.line) < 2 * coaching.longestPuzzle;
        if (best.score.verdict == Verdict::Win && isNear)
            m_found.threat = best.line;
        m_hasNoThreat = best.score.verdict != Verdict::Unknown;
    }

    void tryMove(Move move, std::uint64_t nodes) {
        const auto next = m_state.clone();
        next->play(move);
        RankedMove ranked{move, {}, {move}};
        if (const Outcome outcome = next->outcome(); outcome.isOver()) {
            const Side mover = m_state.sideToMove();
            ranked.score = provenScore(!outcome.winner()           ? Verdict::Draw
                                       : outcome.winner() == mover ? Verdict::Win
                                                                   : Verdict::Loss,
                                       1);
            if (const auto points = next->notes().score)
                ranked.score.margin = (*points)[indexOf(mover)] - (*points)[indexOf(opponent(mover))];
        } else if (RankedMove reply = prove(*next, nodes); reply.score.verdict != Verdict::Unknown) {
            ranked = before(move, std::move(reply));
        } else {
            return;
        }
        std::erase(m_found.open, move);
        auto& list = ranked.score.verdict == Verdict::Loss ? m_found.losing : m_found.holding;
        const auto isWorse = [&](const RankedMove& other) { return other.score.value < ranked.score.value; };
        list.insert(std::ranges::find_if(list, isWorse), std::move(ranked));
    }

    const Game& m_game;
    const Options& m_options;
    Engine& m_engine;
    const State& m_state;
    Request m_request;
    std::uint64_t m_mostNodes;
    const std::function<void(const DefenceSearch&)>& m_progress;
    Stopwatch m_stopwatch;
    DefenceSearch m_found;
    bool m_hasNoThreat = false;
    bool m_usedAllNodes = false;
};

} // namespace

std::vector<Move> DefenceSearch::defences() const {
    std::vector<Move> moves(holding.size());
    std::ranges::transform(holding, moves.begin(), &RankedMove::move);
    moves.insert(moves.end(), open.begin(), open.end());
    return moves;
}

WinSearch findWin(Engine& engine, const State& state, Request request,
                  const std::function<void(const WinSearch&)>& progress) {
    const Stopwatch stopwatch;
    request.goal = Goal::Prove;
    request.limits.time = {};
    request.progress = [&](const Report& report) {
        if (progress)
            progress({.status = {report.depth, report.nodes, stopwatch.elapsed()}});
    };
    Report report = engine.search(state, request);
    WinSearch found{.best = report.moves.front()};
    if (found.best.score.verdict == Verdict::Win) {
        found.result = WinSearch::Result::Win;
        report.nodes += completeLine(engine, state, found.best.line, request);
    } else if (found.best.score.verdict != Verdict::Unknown) {
        found.result = WinSearch::Result::NoWin;
    }
    found.status = {report.depth, report.nodes, stopwatch.elapsed()};
    return found;
}

DefenceSearch findDefences(const Game& game, const Options& options, Engine& engine, const State& state,
                           Request request, const std::function<void(const DefenceSearch&)>& progress) {
    return DefenceFinder(game, options, engine, state, std::move(request), progress).run();
}

} // namespace sanban
