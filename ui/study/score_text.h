#pragma once

#include "core/game/game.h"

#include <QString>

// Scores in each game's own unit: points where a game is won on them, "wins in N" for a proof, and otherwise
// the chance of winning. They are always the values to the person who acts.
namespace sanban::ui {

QString scoreText(const Score& score, const Coaching& coaching);
/// The same in a few characters, to fit on a point of the board.
QString briefScoreText(const Score& score, const Coaching& coaching);
/// Such as 950, 12.3k or 4.5M.
QString countText(std::uint64_t count);

} // namespace sanban::ui
