#pragma once

#include "core/othello/engine/hash_table.h"
#include "core/othello/engine/kernel.h"
#include "core/othello/engine/lookahead.h"
#include "core/othello/engine/probcut.h"
#include "core/othello/engine/shared_search.h"
#include "core/othello/engine/solver.h"

namespace sanban::othello {

/// One thread's principal variation search, for the midgame and the endgame alike. It fails soft, and a pass
/// costs no depth. Once its work is abandoned, what it returns means nothing and is never stored.
template <class Cpu>
class Searcher final : public Worker {
public:
    Searcher(Evaluation evaluation, const ProbCut& probCut, const HashTable& table, SharedSearch& shared)
        : m_probCut(probCut), m_table(table), m_shared(shared), m_lookahead(evaluation, m_nodes),
          m_solver(m_nodes) {}

    int search(const Board& board, int alpha, int beta, Effort effort) override {
        const int value = search(Node::of(board), alpha, beta, effort);
        m_shared.spend(std::exchange(m_nodes, 0));
        return value;
    }

    void help() override { helpBelow(nullptr); }

private:
    using Candidates = std::array<Candidate, squareCount>;

    static constexpr int lookaheadDepth = 2;
    static constexpr int solverEmpties = 11;
    static constexpr int selectiveSolverEmpties = 9;
    static constexpr int leastDepthToSplit = 6;
    static constexpr int fewestEmptiesToSplit = 13;
    static constexpr std::uint64_t nodesBetweenChecks = 2048;

    static bool isSolving(const Node& node, Effort effort) { return effort.depth == node.empties; }
    static int stepOf(const Node& node, Effort effort) { return isSolving(node, effort) ? leadStep : 1; }

    bool isAbandoned() const { return m_shared.isAbandoned(m_split); }

    int search(const Node& node, int alpha, int beta, Effort effort) {
        if (isSolving(node, effort)) {
            alpha = leadAtMost(alpha);
            beta = leadAtLeast(beta);
            if (node.empties <=
                (effort.confidence == fullConfidence ? solverEmpties : selectiveSolverEmpties))
                return m_solver.solveBetween(node.board, alpha / discValue, beta / discValue) * discValue;
            const int ceiling = leadCeiling(node.board, node.empties, alpha / discValue) * discValue;
            if (ceiling <= alpha)
                return ceiling;
        } else if (effort.depth <= lookaheadDepth) {
            if (effort == Effort{lookaheadDepth, 0} && beta - alpha == 1) {
                const int lead = m_lookahead.evaluate(node) - alpha;
                if (std::abs(lead) > m_probCut.staticMargin(node.empties, effort))
                    return lead > 0 ? beta : alpha;
            }
            return m_lookahead.search(node, effort.depth, alpha, beta);
        }
        return searchWithTable(node, alpha, beta, effort);
    }

    int searchWithTable(const Node& node, int alpha, int beta, Effort effort) {
        const HashTable::Key key = m_table.keyOf(node.board);
        if (++m_nodes >= nodesBetweenChecks)
            m_shared.spend(std::exchange(m_nodes, 0));
        const Bits moves = Cpu::moves(node.board);
        if (moves == 0) {
            const bool isOver = Cpu::moves(node.board.passed()) == 0;
            return isOver ? node.finalValue() : -search(node.passed(), -beta, -alpha, effort);
        }
        const HashTable::Entry known = HashTable::find(key);
        if (known.effort().covers(effort)) {
            if (known.lower >= beta || known.lower == known.upper)
                return known.lower;
            if (known.upper <= alpha)
                return known.upper;
        }
        std::optional<Choice> best;
        if (effort.confidence < fullConfidence && beta - alpha == stepOf(node, effort))
            best = probCut(node, alpha, beta, effort);
        if (!best) {
            // ProbCut's shallow search may have stored a best move.
            const int first = known.square != noSquare ? known.square : HashTable::find(key).square;
            best = searchMoves(node, moves, first, alpha, beta, effort);
        }
        if (!isAbandoned())
            m_table.store(key, effort, alpha, beta, *best);
        return best->value;
    }

    /// Multi-ProbCut: first by the evaluation alone, then by a shallow search on the side that it suggests.
    std::optional<Choice> probCut(const Node& node, int alpha, int beta, Effort effort) {
        const int middle = (alpha + beta) >> 1;
        const int lead = m_lookahead.evaluate(node) - middle;
        const Choice cut{noSquare, lead > 0 ? beta : alpha};
        if (std::abs(lead) > m_probCut.staticMargin(node.empties, effort))
            return cut;
        const Effort shallow{ProbCut::shallowDepth(effort.depth, node.empties), 0};
        const int margin = m_probCut.margin(node.empties, effort, shallow.depth);
        const int bound = lead > 0 ? middle + margin : middle - margin;
        if (std::abs(lead) < margin * 2 / 5 || std::abs(bound) >= maxValue - 1)
            return std::nullopt;
        const bool isAbove = search(node, bound, bound + 1, shallow) > bound;
        return isAbove == (lead > 0) ? std::optional(cut) : std::nullopt;
    }

    Choice searchMoves(const Node& node, Bits moves, int first, int alpha, int beta, Effort effort) {
        Choice best;
        if (first != noSquare && (moves & bitOf(first)) != 0) {
            moves ^= bitOf(first);
            best = {first, searchMove(node, {Cpu::flips(node.board, first), first}, alpha, beta, effort)};
            if (best.value >= beta || moves == 0 || isAbandoned())
                return best;
        }
        Candidates storage;
        std::span<Candidate> waiting = listMoves(node.board, moves, storage);
        const bool solving = isSolving(node, effort);
        if (effort.depth > (solving ? solverEmpties + 1 : lookaheadDepth + 2)) {
            if (const Choice cut = findTranspositionCutoff(node.board, waiting, beta, effort);
                cut.value >= beta)
                return cut;
        }
        sortMoves(node, waiting, alpha, effort);
        const bool maySplit =
            m_shared.size() > 1 && effort.depth >= (solving ? fewestEmptiesToSplit : leastDepthToSplit);
        for (; !waiting.empty() && best.value < beta && !isAbandoned(); waiting = waiting.subspan(1)) {
            const Candidate& move = waiting.front();
            if (best.square == noSquare) {
                best = {move.square, searchMove(node, move, alpha, beta, effort)};
            } else if (maySplit && waiting.size() > 1) {
                SplitPoint split{m_split, node, effort, alpha, beta, best, waiting};
                return share(split);
            } else if (const int value = scoutMove(node, move, std::max(alpha, best.value), beta, effort);
                       value > best.value) {
                best = {move.square, value};
            }
        }
        return best;
    }

    int searchMove(const Node& node, const Candidate& move, int alpha, int beta, Effort effort) {
        Node child;
        Lookahead<Cpu>::play(node, move.square, move.flips, child);
        return -search(child, -beta, -alpha, effort.afterMove());
    }

    /// Searches a move with a null window, and again with the full one only if it beats `alpha`.
    int scoutMove(const Node& node, const Candidate& move, int alpha, int beta, Effort effort) {
        const int value = searchMove(node, move, alpha, alpha + stepOf(node, effort), effort);
        return value > alpha && value < beta && !isAbandoned() ? searchMove(node, move, alpha, beta, effort)
                                                               : value;
    }

    static std::span<Candidate> listMoves(const Board& board, Bits moves, Candidates& storage) {
        std::size_t count = 0;
        for (const int square : SquaresOf(moves))
            storage[count++] = {Cpu::flips(board, square), square, 0};
        return {storage.data(), count};
    }

    /// Enhanced transposition cutoff: finds a move that the hash table already shows to reach `beta`.
    Choice findTranspositionCutoff(const Board& board, std::span<const Candidate> moves, int beta,
                                   Effort effort) const {
        std::array<HashTable::Key, squareCount> keys;
        for (std::size_t index = 0; index < moves.size(); ++index)
            keys[index] = m_table.keyOf(played(board, moves[index].square, moves[index].flips));
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const HashTable::Entry known = HashTable::find(keys[index]);
            if (known.effort().covers(effort.afterMove()) && -known.upper >= beta)
                return {moves[index].square, -known.upper};
        }
        return {};
    }

    struct Sorting {
        int depth;
        int costOfReply;
    };

    /// An exact search gives more weight than a selective one to leaving the opponent few replies.
    Sorting sortingFor(const Node& node, Effort effort) const {
        if (!isSolving(node, effort))
            return {(effort.depth - 6) / 4, 10};
        if (effort.confidence < fullConfidence)
            return {(effort.depth - 16) / 3, 10};
        // The network's values need less help from a search, and from the number of replies.
        return m_lookahead.hasNetwork() ? Sorting{(effort.depth - 16) / 3, 20}
                                        : Sorting{(effort.depth - 14) / 3, 30};
    }

    /// Good moves first, and of those the ones that leave few replies.
    void sortMoves(const Node& node, std::span<Candidate> moves, int alpha, Effort effort) {
        if (moves.size() == 1)
            return;
        const auto [depth, costOfReply] = sortingFor(node, effort);
        // Moves far worse than alpha need no order, nor those that are clearly good enough.
        const int low = std::max(-infinity, -alpha - 30 * discValue);
        const int high = std::min(infinity, -alpha + 8 * discValue);
        Node child;
        for (Candidate& move : moves) {
            Lookahead<Cpu>::play(node, move.square, move.flips, child);
            const Bits replies = Cpu::moves(child.board);
            if (effort.depth > lookaheadDepth + 1)
                m_table.prefetch(child.board);
            const int value = depth <= 0 ? m_lookahead.evaluate(child) : search(child, low, high, {depth, 0});
            move.cost =
                value + costOfReply * (std::popcount(replies) + std::popcount(replies & cornerSquares));
        }
        for (std::size_t sorted = 1; sorted < moves.size(); ++sorted) {
            const Candidate move = moves[sorted];
            std::size_t place = sorted;
            for (; place > 0 && moves[place - 1].cost > move.cost; --place)
                moves[place] = moves[place - 1];
            moves[place] = move;
        }
    }

    Choice share(SplitPoint& split) {
        m_shared.open(split);
        work(split);
        helpBelow(&split);
        return split.best;
    }

    void work(SplitPoint& split) {
        const SplitPoint* outer = std::exchange(m_split, &split);
        while (const auto task = m_shared.take(split)) {
            const int value = scoutMove(split.node, task->move, task->alpha, split.beta, split.effort);
            if (!isAbandoned())
                m_shared.report(split, {task->move.square, value});
        }
        m_split = outer;
    }

    void helpBelow(SplitPoint* own) {
        while (SplitPoint* split = m_shared.join(own)) {
            work(*split);
            m_shared.spend(std::exchange(m_nodes, 0));
            m_shared.leave(*split);
        }
    }

    const ProbCut& m_probCut;
    const HashTable& m_table;
    SharedSearch& m_shared;
    const SplitPoint* m_split = nullptr;
    std::uint64_t m_nodes = 0; ///< Not yet added to the shared count.
    Lookahead<Cpu> m_lookahead;
    Solver<Cpu> m_solver;
};

} // namespace sanban::othello
