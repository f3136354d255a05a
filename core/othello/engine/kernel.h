#pragma once

#include "core/othello/engine/effort.h"
#include "core/search/instructions.h"

#include <memory>

namespace sanban::othello {

class HashTable;
class ProbCut;
class SharedSearch;

/// One thread of a search.
class Worker {
public:
    virtual ~Worker() = default;

    /// A fail-soft search. Unless the depth is 0, the value is meaningless if the search was stopped.
    virtual int search(const Board& board, int alpha, int beta, Effort effort) = 0;
    /// Searches moves at other workers' split points until SharedSearch::dismiss is called.
    virtual void help() = 0;
};

/// The searches, compiled for one set of instructions. Every set gives the same answers.
class Kernel {
public:
    /// `instructions` must be Portable or bestInstructions().
    static std::unique_ptr<Kernel> create(Instructions instructions, Evaluation evaluation);
    virtual ~Kernel() = default;

    virtual Bits moves(const Board& board) const = 0;
    virtual Bits flips(const Board& board, int square) const = 0;
    virtual int evaluate(const Board& board) = 0;
    /// The best move by a full-width search, on a board that has a move.
    virtual Choice lookAhead(const Board& board, int depth) = 0;
    /// The final lead in discs, or a bound if it is not between `alpha` and `beta`. For small endgames.
    virtual int solve(const Board& board, int alpha, int beta) = 0;

    virtual std::unique_ptr<Worker> createWorker(const ProbCut& probCut, const HashTable& table,
                                                 SharedSearch& shared) const = 0;
};

} // namespace sanban::othello
