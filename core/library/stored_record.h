#pragma once

#include "core/game/game.h"
#include "core/game/record.h"
#include "core/library/game_row.h"

#include <span>

namespace sanban {

/// Whether a record is only a line of moves between two named people, with no notes or variations.
bool isPlain(const Record& record);

/// A record in CBOR. A plain one leaves out what its row holds. Any other is a compressed `.sanban` file.
/// `moves` are those of the main line.
QByteArray packRecord(const Record& record, const GameRow& row, std::span<const Move> moves);
/// Throws RecordError if it is damaged.
Record unpackRecord(const QByteArray& bytes, const GameRow& row, const Catalog& catalog);

} // namespace sanban
