#pragma once

#include "core/search/budget.h"
#include "core/search/random.h"
#include "core/search/score.h"

#include <algorithm>
#include <concepts>

namespace sanban {

/// A position as PlainSearch walks it. `verdict` and `evaluate` speak for the side to move, and `candidates`,
/// best first, is not empty while there is no verdict. `isComplete` says that candidates leave no move out.
/// Evaluations must stay within `maxEvaluation` of 0.
template <class N>
concept SearchNode = requires(N node, Move move) {
    { node.verdict() } -> std::same_as<Verdict>;
    { node.evaluate() } -> std::same_as<int>;
    { node.candidates() } -> std::same_as<std::vector<Move>>;
    { N::isComplete } -> std::convertible_to<bool>;
    node.play(move);
    node.undo();
};

/// Alpha-beta with iterative deepening and no hash table, so that its answer depends on nothing but its
/// arguments.
template <SearchNode Node>
class PlainSearch {
public:
    PlainSearch(Node node, const Request& request)
        : m_node(std::move(node)), m_request(request), m_budget(request) {}

    Report run() {
        Report report;
        std::vector<Move> moves = m_request.rootMoves.empty() ? m_node.candidates() : m_request.rootMoves;
        Random(m_request.seed).shuffle(moves);
        const int deepest = m_request.limits.depth > 0 ? m_request.limits.depth : maxDepth;
        for (int depth = 1; depth <= deepest && !moves.empty(); ++depth) {
            m_reachedHorizon = false;
            std::vector<RankedMove> ranked = rank(moves, depth);
            if (m_budget.isSpent() && depth > 1)
                break;
            std::ranges::transform(ranked, moves.begin(), &RankedMove::move);
            ranked.resize(std::min<std::size_t>(ranked.size(), m_request.lines));
            for (RankedMove& move : ranked) {
                // With every line played out to the end, a move that neither wins nor loses draws.
                if (m_request.goal == Goal::Prove && Node::isComplete && !m_reachedHorizon &&
                    move.score.value == 0)
                    move.score = provenScore(Verdict::Draw, 0);
            }
            report = {std::move(ranked), m_budget.nodes(), depth};
            if (m_request.progress)
                m_request.progress(report);
            const auto isDecided = [](const RankedMove& move) { return isDecisive(move.score.value); };
            if (!m_reachedHorizon || std::ranges::all_of(report.moves, isDecided))
                break;
        }
        report.nodes = m_budget.nodes();
        return report;
    }

private:
    static constexpr int maxDepth = 64;

    static Score scoreOf(int value) {
        if (!Node::isComplete || !isDecisive(value))
            return {value};
        return provenScore(value > 0 ? Verdict::Win : Verdict::Loss, pliesToEnd(value));
    }

    /// The first `lines` moves get true scores; the rest only bounds, which order the next iteration.
    std::vector<RankedMove> rank(const std::vector<Move>& moves, int depth) {
        std::vector<RankedMove> ranked;
        for (const Move move : moves) {
            const int alpha =
                ranked.size() < m_request.lines ? -winValue : ranked[m_request.lines - 1].score.value;
            std::vector<Move> line;
            m_node.play(move);
            const int value = -search(depth - 1, 1, -winValue, -alpha, line);
            m_node.undo();
            line.insert(line.begin(), move);
            const auto isWorse = [value](const RankedMove& other) { return other.score.value < value; };
            ranked.insert(std::ranges::find_if(ranked, isWorse), {move, scoreOf(value), std::move(line)});
        }
        return ranked;
    }

    int search(int depth, int ply, int alpha, int beta, std::vector<Move>& line) {
        const bool mayGoOn = m_budget.spend();
        if (const Verdict verdict = m_node.verdict(); verdict != Verdict::Unknown)
            return valueOfVerdict(verdict, ply);
        if (depth == 0 || !mayGoOn) {
            m_reachedHorizon = true;
            return m_node.evaluate();
        }
        int best = -winValue;
        for (const Move move : m_node.candidates()) {
            std::vector<Move> rest;
            m_node.play(move);
            const int value = -search(depth - 1, ply + 1, -beta, -std::max(alpha, best), rest);
            m_node.undo();
            if (value <= best)
                continue;
            best = value;
            if (best >= beta)
                break;
            if (best > alpha) {
                line = std::move(rest);
                line.insert(line.begin(), move);
            }
        }
        return best;
    }

    Node m_node;
    const Request& m_request;
    Budget m_budget;
    bool m_reachedHorizon = false;
};

} // namespace sanban
