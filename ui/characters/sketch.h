#pragma once

#include "ui/characters/mood.h"

#include <QPainter>
#include <QPainterPath>

// The shapes and strokes that the faces are made of. A portrait is 100 units across, centred on the origin.
namespace sanban::ui::art {

inline constexpr QRgb ink = 0x3f2f2a;
inline constexpr QRgb white = 0xffffff;
inline constexpr QRgb pink = 0xf7b3bb;
inline constexpr QRgb gold = 0xffcf40;

QPainterPath oval(qreal x, qreal y, qreal across, qreal down);
QPainterPath box(const QRectF& rect, qreal cornerRadius);
QPainterPath polyline(const QList<QPointF>& points);
QPainterPath polygon(const QList<QPointF>& corners);
/// A chain of quadratic curves: the first point, and then a control point and an end point for each curve.
QPainterPath curves(const QList<QPointF>& points);
/// A closed shape from the curves of its right half, which starts and ends on the vertical axis.
QPainterPath symmetric(QList<QPointF> rightHalf);

/// Draws in flat colours with a dark outline.
class Sketch {
public:
    Sketch(QPainter& painter, qreal outlineWidth) : m_painter(painter), m_outlineWidth(outlineWidth) {}

    void fill(const QPainterPath& path, QRgb colour, int alpha = 255);
    void line(const QPainterPath& path, qreal width, QRgb colour = ink);
    void outline(const QPainterPath& path) { line(path, m_outlineWidth); }
    /// Filled and outlined.
    void shape(QPainterPath path, QRgb colour);
    /// A thick outlined stroke, such as a horn.
    void limb(const QPainterPath& path, qreal width, QRgb colour);

    /// Calls `draw` for the right side, and again in a mirror for the left.
    template <class Draw>
    void mirrored(const Draw& draw) {
        for (int side = 0; side < 2; ++side) {
            draw();
            m_painter.scale(-1, 1);
        }
    }

    /// Calls `draw` with the origin moved and turned clockwise.
    template <class Draw>
    void at(QPointF origin, qreal degrees, const Draw& draw) {
        m_painter.save();
        m_painter.translate(origin);
        m_painter.rotate(degrees);
        draw();
        m_painter.restore();
    }

private:
    QPainter& m_painter;
    qreal m_outlineWidth;
};

} // namespace sanban::ui::art
