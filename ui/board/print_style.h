#pragma once

#include "core/rules/diagram.h"

#include <QColor>
#include <QPointF>
#include <QStringList>

#include <functional>

class QPainter;

namespace sanban::ui {

/// How a game's board looks on paper. The defaults give black and white discs on plain squares.
struct PrintStyle {
    QColor ground{0xf3, 0xea, 0xd3}; ///< Of the board, when it is printed in colour.
    bool hasPiecesOnCrossings = false;
    QStringList columnNames; ///< From the left. A board may have none.
    QStringList rowNames;    ///< From the top.
    bool hasColumnNamesBelow = false;
    std::vector<QPointF> starPoints; ///< In cells, from the top left corner of the first cell.
    std::array<QString, 2> sideSigns{"●", "○"};
    /// For a game whose pieces are not discs. They then carry no numbers, and the moves are listed instead.
    /// It paints around the origin, for a cell of 100 units, and may be called on any thread.
    std::function<void(QPainter&, Piece, bool inColour)> paintPiece;
};

} // namespace sanban::ui
