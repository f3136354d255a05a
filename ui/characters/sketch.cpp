#include "ui/characters/sketch.h"

namespace sanban::ui::art {

QPainterPath oval(qreal x, qreal y, qreal across, qreal down) {
    QPainterPath path;
    path.addEllipse({x, y}, across, down);
    return path;
}

QPainterPath box(const QRectF& rect, qreal cornerRadius) {
    QPainterPath path;
    path.addRoundedRect(rect, cornerRadius, cornerRadius);
    return path;
}

QPainterPath polyline(const QList<QPointF>& points) {
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

QPainterPath polygon(const QList<QPointF>& corners) {
    QPainterPath path = polyline(corners);
    path.closeSubpath();
    return path;
}

QPainterPath curves(const QList<QPointF>& points) {
    QPainterPath path(points.front());
    for (qsizetype end = 2; end < points.size(); end += 2)
        path.quadTo(points[end - 1], points[end]);
    return path;
}

QPainterPath symmetric(QList<QPointF> rightHalf) {
    for (qsizetype index = rightHalf.size() - 2; index >= 0; --index)
        rightHalf += QPointF(-rightHalf[index].x(), rightHalf[index].y());
    return curves(rightHalf);
}

void Sketch::fill(const QPainterPath& path, QRgb colour, int alpha) {
    m_painter.fillPath(path, QColor(qRed(colour), qGreen(colour), qBlue(colour), alpha));
}

void Sketch::line(const QPainterPath& path, qreal width, QRgb colour) {
    m_painter.strokePath(path, QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void Sketch::shape(QPainterPath path, QRgb colour) {
    path.closeSubpath();
    fill(path, colour);
    outline(path);
}

void Sketch::limb(const QPainterPath& path, qreal width, QRgb colour) {
    line(path, width + 2 * m_outlineWidth);
    line(path, width, colour);
}

} // namespace sanban::ui::art
