#pragma once

#include "core/game/game.h"
#include "core/game/record.h"

namespace sanban {

/// One node of the line being played or studied, with what a move list needs to name it.
struct LineEntry {
    NodeId node = GameTree::root;
    Step::Kind kind = Step::Kind::Setup; ///< The root counts as a set-up.
    Side side = Side::First;             ///< Who moved or decided.
    Side nextSeat = Side::First;         ///< Who acts after it.
    int number = 0;                      ///< Moves so far, this one and all passes included.
    Move move;
    Piece piece;         ///< What moved, where a move has an origin.
    bool forced = false; ///< A pass with no alternative.
    int moveNumber = 0;  ///< As `number`, but as a score sheet counts: without forced passes.
    /// The position before the move, if a second piece of the same kind could have gone there. Notation must
    /// then say which one moved.
    std::string ambiguousIn;
    Side seat = Side::First; ///< The player who acted, by the side that they began with.

    /// For a step about to be taken. `nextSeat` and the numbers are left for the caller.
    static LineEntry of(NodeId node, const Step& step, const State& before);
};

struct Line {
    std::vector<LineEntry> entries;
    std::unique_ptr<State> state; ///< At the node that the line was traced for.

    /// Replays the nodes, which run from the root and include `current`. Throws Error.
    static Line trace(const Game& game, const Record& record, const std::vector<NodeId>& nodes,
                      NodeId current);

    /// Adds the next node and plays its step. The state must be that of the last entry. Throws Error.
    void append(const Game& game, const Record& record, NodeId node);
    Line clone() const { return {entries, state->clone()}; }

    /// -1 if the node is on another line.
    int indexOf(NodeId node) const;
    std::vector<NodeId> nodes() const;
    int lastIndex() const { return static_cast<int>(entries.size()) - 1; }
};

} // namespace sanban
