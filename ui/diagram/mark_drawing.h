#pragma once

#include "core/game/markup.h"

#include <QColor>
#include <QPointF>

class QPainter;

/// Marks on a printed board, whose cells are 100 units wide.
namespace sanban::ui {

/// A label or a shape, around the origin.
void paintPrintedMark(QPainter& painter, const Markup& mark, const QColor& ink);
/// The same, small and on a white tag, for a cell whose middle is taken.
void paintPrintedTag(QPainter& painter, const Markup& mark, const QColor& ink);
/// From the middle of one cell to that of another. It stops short at both ends, to hide no number.
void paintPrintedArrow(QPainter& painter, QPointF from, QPointF to, const QColor& ink, qreal weight);

} // namespace sanban::ui
