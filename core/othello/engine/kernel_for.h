#pragma once

#include "core/othello/engine/searcher.h"

namespace sanban::othello {

template <class Cpu>
class KernelFor final : public Kernel {
public:
    explicit KernelFor(Evaluation evaluation) : m_evaluation(evaluation), m_lookahead(evaluation, m_nodes) {}

    Bits moves(const Board& board) const override { return Cpu::moves(board); }
    Bits flips(const Board& board, int square) const override { return Cpu::flips(board, square); }
    int evaluate(const Board& board) override { return m_lookahead.evaluate(Node::of(board)); }
    Choice lookAhead(const Board& board, int depth) override {
        return m_lookahead.chooseSorted(Node::of(board), Cpu::moves(board), depth, -infinity, infinity);
    }
    int solve(const Board& board, int alpha, int beta) override {
        if (!m_solver)
            m_solver.emplace(m_nodes);
        return m_solver->solveBetween(board, alpha, beta);
    }

    std::unique_ptr<Worker> createWorker(const ProbCut& probCut, const HashTable& table,
                                         SharedSearch& shared) const override {
        return std::make_unique<Searcher<Cpu>>(m_evaluation, probCut, table, shared);
    }

private:
    Evaluation m_evaluation;
    std::uint64_t m_nodes = 0;
    Lookahead<Cpu> m_lookahead;
    /// Made on first use, because its cache is large and a search uses only the solvers of its workers.
    std::optional<Solver<Cpu>> m_solver;
};

} // namespace sanban::othello
