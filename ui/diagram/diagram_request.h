#pragma once

#include "ui/board/presentation.h"

#include <QPageSize>

namespace sanban::ui {

/// The context in which the words on diagrams are translated.
struct DiagramText {
    Q_DECLARE_TR_FUNCTIONS(DiagramText)
};

/// What a person chooses about a diagram. Moves are counted as a score sheet counts them.
struct DiagramOptions {
    bool isWholeGame = false;    ///< Pages of moves, comments and figures, instead of one diagram.
    int firstMove = 1;           ///< The first that is numbered or listed.
    std::optional<int> lastMove; ///< By default the line's last. 0 gives the start position.
    bool showsNumbers = true;    ///< Without them a diagram is the plain position after its last move.
    bool showsNames = true;      ///< With the event, the date and the result.
    bool showsMarks = true;
    bool showsVariations = true; ///< In the whole game.
    bool isInColour = true;
    QString caption;
    QPageSize paper{QPageSize::A4};
};

/// All that is needed to draw a record, on any thread.
struct DiagramRequest {
    const Presentation* presentation = nullptr;
    std::shared_ptr<const Record> record;
    NodeId node = GameTree::root; ///< One diagram shows the line through it.
    DiagramOptions options;

    /// That line, with the state at its end.
    Line line() const { return traced(record->tree.lineThrough(node)); }
    /// The same for any nodes that run from the root.
    Line traced(const std::vector<NodeId>& nodes) const {
        return Line::trace(presentation->game(), *record, nodes, nodes.back());
    }
};

} // namespace sanban::ui
