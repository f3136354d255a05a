#pragma once

#include "core/coach/task.h"
#include "core/library/position_hasher.h"

#include <QString>

#include <unordered_map>

namespace sanban {

/// A study tree, read as the moves that one side has prepared and the replies that it expects. Positions are
/// recognised in any orientation and by any order of moves. It never changes, so any thread may read it.
class Repertoire {
public:
    /// A way through the tree that ends with a move of the prepared side.
    struct Line {
        NodeId end = GameTree::root;
        QString key; ///< It depends only on the positions, so it outlasts edits to the rest of the tree.
    };

    /// The last position of a game that the repertoire has.
    struct Departure {
        NodeId node = GameTree::root; ///< In the game.
        int movesFollowed = 0;        ///< Up to that node, without forced passes.
        std::optional<Move> played;   ///< None if the game ended there.
        std::vector<Move> prepared;   ///< Empty if the repertoire ends there.
    };

    /// Throws Error if a step of the tree is illegal.
    Repertoire(const Game& game, Record record, Side side);

    const Game& game() const { return m_game; }
    const Record& record() const { return m_record; }
    Side side() const { return m_side; }
    /// In the order of the tree, with the main line first.
    const std::vector<Line>& lines() const { return m_lines; }

    /// The tree's legal moves from a position, for either side, turned to the position's orientation.
    std::vector<Move> movesAt(const State& state) const;
    /// Whether a legal move leads where one of `movesAt` does.
    bool isPrepared(const State& state, Move move) const;
    /// Along a game's main line. None if the game never comes to a position of the tree.
    std::optional<Departure> departureOf(const Record& game) const;

private:
    void readTree();

    const Game& m_game;
    Record m_record;
    Side m_side;
    std::vector<Line> m_lines;
    /// By PositionHasher key, in the canonical orientation. A position at which the tree ends has no moves.
    std::unordered_map<std::uint64_t, std::vector<Move>> m_moves;
};

/// To play the prepared side's moves of one line, with no opening rule. A mirror image of a move is right. A
/// move of another line is refused, but excused. Any other is answered by marking the right one.
Task drillOf(const std::shared_ptr<const Repertoire>& repertoire, const Repertoire::Line& line);

} // namespace sanban
