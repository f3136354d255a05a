#pragma once

#include "core/game/game.h"
#include "core/game/record.h"

// Turning and mirroring a record, and finding what is the same in it but for the way that the board lies.
namespace sanban {

/// The symmetries by which a whole record can be turned, beginning with the identity. A game from the usual
/// start keeps that start.
std::vector<Symmetry> symmetriesOf(const Game& game, const Record& record);

/// Turns every move, board and mark by one of `symmetriesOf`. Node ids stay as they are. Reviews are removed,
/// because their words name cells. Throws Error, and then leaves the record as it was.
void turnRecord(const Game& game, Record& record, Symmetry symmetry);

struct SymmetricBranch {
    NodeId node = GameTree::root;
    Symmetry symmetry = Symmetry::Identity; ///< Takes the branch's move to the one that was asked for.
};

/// A child of `parent` whose move is a mirror image of this legal move, in a position that is its own mirror
/// image. There is none if the move itself is a child.
std::optional<SymmetricBranch> symmetricBranch(const Game& game, const GameTree& tree, NodeId parent,
                                               const State& state, Move move);

/// The tree of `theirs`, turned so that its main line follows a line of `ours` for as long as it can. Throws
/// Error unless it begins from the same position and all its moves are legal under our rules.
GameTree treeToGraft(const Game& game, const Record& ours, Record theirs);

} // namespace sanban
