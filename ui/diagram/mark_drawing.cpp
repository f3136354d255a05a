#include "ui/diagram/mark_drawing.h"

#include "ui/diagram/typesetting.h"

#include <QPainter>
#include <QPainterPath>

namespace sanban::ui {
namespace {

QPainterPath shapeOf(Markup::Kind kind) {
    QPainterPath path;
    if (kind == Markup::Kind::Triangle) {
        path.addPolygon(QPolygonF({{0, -29}, {26, 17}, {-26, 17}}));
        path.closeSubpath();
    } else if (kind == Markup::Kind::Square) {
        path.addRect(-21, -21, 42, 42);
    } else if (kind == Markup::Kind::Cross) {
        path.addPolygon(QList<QPointF>{{-21, -21}, {21, 21}});
        path.addPolygon(QList<QPointF>{{21, -21}, {-21, 21}});
    } else {
        path.addEllipse(QPointF(), 23, 23);
    }
    return path;
}

QPen penOf(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

void paintPrintedMark(QPainter& painter, const Markup& mark, const QColor& ink) {
    if (mark.kind == Markup::Kind::Label)
        paintCentred(painter, {}, QString::fromStdString(mark.text).simplified(), {58, true}, ink, 84);
    else
        painter.strokePath(shapeOf(mark.kind), penOf(ink, 7));
}

void paintPrintedTag(QPainter& painter, const Markup& mark, const QColor& ink) {
    painter.setPen(penOf(ink, 4));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRectF(-46, -46, 92, 92), 18, 18);
    painter.scale(1.1, 1.1);
    paintPrintedMark(painter, mark, ink);
}

void paintPrintedArrow(QPainter& painter, QPointF from, QPointF to, const QColor& ink, qreal weight) {
    constexpr qreal clearance = 27;
    const QLineF line(from, to);
    if (line.length() <= 2 * clearance)
        return;
    const qreal tip = line.length() - clearance;
    const qreal neck = tip - 30 * weight;
    const qreal shaft = 4.5 * weight;
    const qreal barb = 15 * weight;
    QPainterPath arrow;
    arrow.addPolygon(QPolygonF({{clearance, -shaft},
                                {neck, -shaft},
                                {neck, -barb},
                                {tip, 0},
                                {neck, barb},
                                {neck, shaft},
                                {clearance, shaft}}));
    arrow.closeSubpath();
    arrow = QTransform::fromTranslate(from.x(), from.y()).rotate(-line.angle()).map(arrow);
    // The white edge shows it on a black stone.
    painter.strokePath(arrow, penOf(Qt::white, 6 * weight));
    painter.fillPath(arrow, ink);
}

} // namespace sanban::ui
