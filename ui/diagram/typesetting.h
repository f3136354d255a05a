#pragma once

#include "ui/diagram/drawing.h"

#include <QColor>

/// Text on paper. It is always plain text, and is laid out alike for every device.
namespace sanban::ui {

struct TextStyle {
    int size = 95; ///< The font's, in the units of a Drawing.
    bool isBold = false;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// A stretch of a paragraph.
struct TextRun {
    QString text;
    bool isBold = false;
};

/// One drawing for each line, so that a page can break between them.
std::vector<Drawing> linesOf(const std::vector<TextRun>& runs, qreal width, const TextStyle& style);
/// All the lines together. It is empty if the text is.
Drawing paragraph(const QString& text, qreal width, const TextStyle& style);
/// One line, which ends in an ellipsis if the text is too long for it.
Drawing elidedLine(const QString& text, qreal width, const TextStyle& style);

qreal widthOf(const QString& text, const TextStyle& style);
/// The same text, but no line will break within it.
QString unbreakable(const QString& text);

/// Paints a few characters around a point. They are narrowed if they would be wider than `widest`.
void paintCentred(QPainter& painter, QPointF centre, const QString& text, const TextStyle& style,
                  const QColor& colour, qreal widest = 100);

} // namespace sanban::ui
