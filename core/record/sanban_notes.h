#pragma once

#include "core/game/game.h"
#include "core/game/record.h"

#include <QJsonObject>

/// The parts of a `.sanban` file that lie beside the moves: comments, reviews and clocks. Readers throw
/// RecordError.
namespace sanban {

/// Zero if the key is left out.
Milliseconds timeAt(const QJsonObject& object, const QString& key);

void readGameNotes(const QJsonObject& file, Record& record);
QByteArrayList gameNotesOf(const Record& record);

/// `mover` is the side that made the node's step.
void readNodeNotes(const QJsonObject& node, const Game& game, Side mover, GameTree& tree, NodeId id);
QByteArrayList nodeNotesOf(const GameTree::Node& node);

} // namespace sanban
