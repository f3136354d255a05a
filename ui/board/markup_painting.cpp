#include "ui/board/markup_painting.h"

#include "ui/board/board_scene.h"
#include "ui/board/painting.h"

#include <QPainter>

#include <algorithm>

namespace sanban::ui {
namespace {

/// Within a square of side 2 round the origin.
QPainterPath shapeOf(Markup::Kind kind) {
    QPainterPath shape;
    if (kind == Markup::Kind::Triangle) {
        shape.addPolygon(QList<QPointF>{{0, -1.1}, {1, 0.65}, {-1, 0.65}});
        shape.closeSubpath();
    } else if (kind == Markup::Kind::Square) {
        shape.addRect(-0.8, -0.8, 1.6, 1.6);
    } else if (kind == Markup::Kind::Circle) {
        shape.addEllipse(QPointF(), 0.92, 0.92);
    } else {
        shape.addPolygon(QList<QPointF>{{-0.75, -0.75}, {0.75, 0.75}});
        shape.addPolygon(QList<QPointF>{{-0.75, 0.75}, {0.75, -0.75}});
    }
    return shape;
}

void paintShape(QPainter& painter, const QRectF& cell, Markup::Kind kind, const QColor& colour) {
    const qreal radius = 0.29 * cell.width();
    QTransform place = QTransform::fromTranslate(cell.center().x(), cell.center().y());
    strokeWithHalo(painter, place.scale(radius, radius).map(shapeOf(kind)), colour, radius / 3.6);
}

/// A longer label has smaller letters, so that it does not cover its neighbours.
void paintLabel(QPainter& painter, const BoardScene& scene, const Markup& label, const QColor& colour) {
    constexpr int longestShown = 12;
    const QString text = QString::fromStdString(label.text).simplified().left(longestShown);
    const qreal largest = std::clamp(scene.width() / 22, 22.0, 50.0);
    const qreal height = std::clamp(115.0 / static_cast<qreal>(text.size() + 1), largest / 2, largest);
    paintBadge(painter, scene.cellRect(label.cell).center(), text, qRound(height), colour, true);
}

} // namespace

void paintMarkup(QPainter& painter, const BoardScene& scene, const std::vector<Markup>& markup,
                 const QColor& colour) {
    const auto exists = [&](int cell) { return cell >= 0 && cell < scene.snapshot().diagram.cellCount(); };
    // Arrows go first, so that they hide no label.
    for (const Markup& mark : markup) {
        if (mark.kind == Markup::Kind::Arrow && exists(mark.cell) && exists(mark.from))
            paintArrow(painter, scene.cellRect(mark.from).center(), scene.cellRect(mark.cell).center(),
                       colour);
    }
    for (const Markup& mark : markup) {
        if (mark.kind != Markup::Kind::Arrow && mark.kind != Markup::Kind::Label && exists(mark.cell))
            paintShape(painter, scene.cellRect(mark.cell), mark.kind, colour);
    }
    for (const Markup& mark : markup) {
        if (mark.kind == Markup::Kind::Label && exists(mark.cell))
            paintLabel(painter, scene, mark, colour);
    }
}

} // namespace sanban::ui
