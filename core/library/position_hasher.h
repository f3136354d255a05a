#pragma once

#include "core/game/game.h"
#include "core/game/record.h"

namespace sanban {

/// Gives the library's key of a position: its game, pieces and side to move, in any orientation. An opening
/// rule's progress is left out, so that a tournament game and a plain board meet in the same position.
///
/// It updates its hashes from the last diagram that it was given, so it is quickest along a game. The keys
/// are stored, and must not change.
class PositionHasher {
public:
    /// A key has this many bits. Among a hundred million positions, a few pairs then share one.
    static constexpr int bits = 50;

    PositionHasher(const Game& game, Options options);

    /// Whether the board has the size that the options gave. No other may be hashed.
    bool fits(const Diagram& diagram) const { return diagram.cellCount() == m_diagram.cellCount(); }
    PositionKey keyOf(const State& state);
    /// The key after a legal move. Two moves are mirror images if their keys are equal.
    std::uint64_t keyAfter(const State& state, Move move);
    /// The same move on a board turned by the symmetry.
    Move transformed(Move move, Symmetry symmetry) const;

private:
    using Hashes = std::array<std::uint64_t, squareSymmetries.size()>; ///< In the order of `m_symmetries`.

    void toggle(int cell, Piece piece);

    std::vector<Symmetry> m_symmetries;
    std::array<std::uint64_t, 2> m_sideKeys{};
    Diagram m_diagram;
    Hashes m_hashes{};
    std::vector<std::vector<std::pair<Piece, Hashes>>> m_pieceKeys; ///< By cell, made on first need.
};

/// The first node of the main line whose position has that key, or else the root.
NodeId firstNodeAt(const Game& game, const Record& record, std::uint64_t key);

} // namespace sanban
