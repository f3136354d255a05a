#pragma once

namespace sanban::ui {

class BoardView;

/// QGraphicsView shows no items to screen readers, so this gives each BoardView a child for every cell.
void installBoardAccessibility();

void announceCursor(BoardView& view);

} // namespace sanban::ui
