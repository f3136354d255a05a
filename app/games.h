#pragma once

#include "core/dobutsu/definition.h"
#include "core/gomoku/definition.h"
#include "core/othello/definition.h"
#include "core/protocol/protocol.h"

namespace sanban {

/// The one list of games, in the launcher's order.
template <class Visitor>
void forEachGame(Visitor visit) {
    visit(gomoku::Definition{});
    visit(othello::Definition{});
    visit(dobutsu::Definition{});
}

Catalog makeCatalog(const DataFolders& folders);

class RecordIo;

/// Reads and writes the formats of every game. Its class is in core/record/record_io.h.
RecordIo makeRecordIo(const Catalog& catalog);

/// The engine protocols of every game.
Protocols makeProtocols();

class PuzzleRules;

/// A game's themes and their proofs. A game that is not in the list gets the plain ones. Their class is in
/// core/puzzle/rules.h.
std::shared_ptr<const PuzzleRules> makePuzzleRules(const Game& game);

} // namespace sanban
