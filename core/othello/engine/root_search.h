#pragma once

#include "core/othello/engine/hash_table.h"
#include "core/othello/engine/kernel.h"
#include "core/othello/engine/shared_search.h"

namespace sanban::othello {

/// Deepens the search of one board step by step, and ranks its moves.
class RootSearch {
public:
    /// `moves` is not empty.
    RootSearch(const Board& board, std::vector<Move> moves, const Request& request, Worker& worker,
               const HashTable& table, const SharedSearch& shared);

    Report run();

private:
    struct RootMove {
        Move move;
        int randomBonus = 0; ///< Added when moves are compared, to vary the openings.
        int value = 0;
        int depth = 0; ///< Of the search that gave the value.
        /// The symmetries of the board that turn it into other moves, which then need no search of their own.
        std::vector<Symmetry> twins;

        int valueWithBonus() const { return value + randomBonus; }
    };

    /// True if the move is a mirror image of one that is already listed, and is now noted as its twin.
    bool addAsTwin(Move move, const std::vector<Symmetry>& symmetries);
    std::vector<Effort> steps() const;
    /// When playing, after an iteration. `confirmations` counts those in a row that left the best move as it
    /// was.
    bool hasThoughtEnough(Effort effort, int confirmations);
    /// Whether a shallower search finds every other move clearly worse.
    bool isBestMoveObvious(Effort effort);
    /// False if it was stopped. A better first move that it found by then is kept.
    bool rank(Effort effort);
    int search(const Board& board, Move move, int alpha, int beta, Effort effort);
    /// The move's value, which is known to exceed `floor`, by windows that widen around `guess`.
    int aspirationSearch(Move move, int guess, int floor, Effort effort);

    int estimateOf(const RootMove& move) const;
    Report report(Effort effort, bool isExact);
    std::vector<Move> likelyLine(Move first, int length) const;
    std::vector<Move> perfectLine(Move first, int value);

    Board m_board;
    int m_empties;
    std::vector<RootMove> m_moves;
    std::size_t m_lines = 1;
    const Request& m_request;
    Worker& m_worker;
    const HashTable& m_table;
    const SharedSearch& m_shared;
};

} // namespace sanban::othello
