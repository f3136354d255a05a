#pragma once

#include "core/game/game.h"

#include <QJsonObject>

/// The `review` of a move in a `.sanban` file.
namespace sanban {

/// Throws RecordError.
Assessment readReview(const QJsonObject& review, const Game& game, Side mover);
QByteArray reviewTextOf(const Assessment& review);

} // namespace sanban
