#pragma once

#include "ui/diagram/diagram_request.h"

/// The words that diagrams and printed games have in common.
namespace sanban::ui {

/// Between the items of one line.
inline constexpr const char* itemSeparator = "  ·  ";

/// A step in the game's shortest notation. `board` may be any position of the game.
QString stepText(const DiagramRequest& request, const Diagram& board, const LineEntry& entry);

/// The players by side, each after the sign of their side. One who has no name is called by that side.
std::array<QString, 2> playersText(const DiagramRequest& request, const State& end);
/// The record's title, event, round, place and date, as far as it has them.
QStringList detailsOf(const Record& record);
/// Empty while the game goes on.
QString resultText(const DiagramRequest& request, const State& end);
/// Which moves a figure shows. With `firstMove` above `lastMove`, it names the position after the last.
QString rangeText(int firstMove, int lastMove);

/// A figure's notes as one paragraph, which breaks only between them.
QString notesText(const QStringList& notes);

/// What a file or a print job is called: the caption, or else the game and its players.
QString documentTitle(const DiagramRequest& request);

} // namespace sanban::ui
