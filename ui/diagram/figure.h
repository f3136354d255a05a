#pragma once

#include "ui/board/print_style.h"
#include "ui/diagram/diagram_request.h"

#include <span>

namespace sanban::ui {

/// What one printed board shows of a line of play.
struct Figure {
    /// Numbered discs have the colour of their player, even where the game has turned them over since.
    Diagram diagram;
    std::map<int, int> numbers; ///< By cell.
    std::optional<Move> last;   ///< It is pointed out where it has no number.
    std::vector<Markup> markup;
    int firstMove = 1; ///< Above `lastMove` if no move is numbered or listed.
    int lastMove = 0;
    QStringList notes;    ///< The steps that put no number on the board, such as passes and swaps.
    QStringList moveList; ///< Where the pieces carry no numbers. It begins with `firstMove`.
};

/// The entries from the root up to a move, with the passes, choices and result that follow it.
std::span<const LineEntry> entriesUpTo(const Line& line, int moveNumber);

/// The position at the last of some entries, which run from the root.
Figure positionFigure(const DiagramRequest& request, std::span<const LineEntry> entries);
/// The same with the moves from `firstMove` numbered or listed. They begin no earlier than the last set-up.
Figure numberedFigure(const DiagramRequest& request, std::span<const LineEntry> entries, int firstMove);

PrintStyle printStyleOf(const DiagramRequest& request);

} // namespace sanban::ui
