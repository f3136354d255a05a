#pragma once

#include "core/dobutsu/board.h"
#include "core/search/search.h"

namespace sanban::dobutsu {

/// A line that is played out, for the coach to find what happens in it. Ply 0 is the move under review.
class Course {
public:
    /// An animal that is caught without a fair return, in a run of captures.
    struct Loss {
        int ply; ///< Of the capture.
        Kind kind;
        int size;        ///< In the units of worthOf.
        bool isExchange; ///< Whether a chick was caught in return.
    };

    Course(const Board& start, const RankedMove& ranked);

    int length() const { return static_cast<int>(m_moves.size()); }
    Move move(int ply) const { return m_moves[ply]; }
    const Board& before(int ply) const { return m_boards[ply]; }
    const Board& after(int ply) const { return m_boards[ply + 1]; }
    /// Whether an animal other than the lion is caught.
    bool isCapture(int ply) const;
    /// How the line ends, if by a capture or a try.
    Outcome ending() const { return m_boards.back().lionOutcome(); }

    /// The first loss of a side within that many plies that it does not make good soon after.
    std::optional<Loss> lossOf(Side side, int plies) const;
    /// The first ply within that many, and before the last, on which a chick of the side becomes a hen.
    std::optional<int> promotionOf(Side side, int plies) const;
    /// The first ply within that many, after ply 0, on which the side has to move and no move is safe.
    std::optional<int> zugzwangOf(Side side, int plies) const;

private:
    std::optional<Loss> lossAmong(Side side, int first, int end, int size) const;
    /// Whether the material before a ply can be counted, because no exchange is under way.
    bool isSettled(int ply) const;

    std::vector<Move> m_moves;
    std::vector<Board> m_boards;
};

} // namespace sanban::dobutsu
