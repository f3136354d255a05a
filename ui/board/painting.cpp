#include "ui/board/painting.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace sanban::ui {
namespace {

QFont boldFont(int height) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(height);
    font.setBold(true);
    // Hinting is for one size, and scenes are scaled.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

void strokeWithHalo(QPainter& painter, const QPainterPath& path, const QColor& colour, qreal width) {
    painter.strokePath(
        path, QPen(QColor(255, 255, 255, 220), width + 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintText(QPainter& painter, QPointF centre, const QString& text, int height, const QColor& colour) {
    const QFont font = boldFont(height);
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(centre + QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2), text);
}

void paintBadge(QPainter& painter, QPointF centre, const QString& text, int height, const QColor& colour,
                bool solid) {
    QRectF pill(0, 0, QFontMetricsF(boldFont(height)).horizontalAdvance(text) + height * 0.8, height * 1.45);
    pill.moveCenter(centre);
    painter.setPen(
        QPen(solid ? QColor(Qt::white) : colour, height / 12.0, solid ? Qt::SolidLine : Qt::DotLine));
    painter.setBrush(solid ? colour : QColor(255, 255, 255, 225));
    painter.drawRoundedRect(pill, height * 0.6, height * 0.6);
    paintText(painter, centre, text, height, solid ? QColor(Qt::white) : colour);
}

void paintDot(QPainter& painter, QPointF centre, qreal radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(centre, radius, radius);
}

void paintSlab(QPainter& painter, const QRectF& rect, qreal radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(rect, radius, radius);
}

void paintShadow(QPainter& painter, qreal radius) {
    const QPointF centre(3, 5);
    QRadialGradient shade(centre, radius + 5);
    shade.setStops({{0.8, QColor(0, 0, 0, 110)}, {1, Qt::transparent}});
    paintDot(painter, centre, radius + 5, shade);
}

void paintRing(QPainter& painter, const QRectF& cell, const QColor& colour) {
    QPainterPath ring;
    ring.addEllipse(cell.center(), cell.width() * 0.42, cell.height() * 0.42);
    strokeWithHalo(painter, ring, colour, 8);
}

void paintBrackets(QPainter& painter, const QRectF& cell) {
    const QRectF frame = cell.adjusted(4, 4, -4, -4);
    QPainterPath brackets;
    for (const QPointF corner :
         {frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()}) {
        const QPointF inward = (frame.center() - corner) * 0.5;
        brackets.addPolygon(
            QList<QPointF>{corner + QPointF(inward.x(), 0), corner, corner + QPointF(0, inward.y())});
    }
    strokeWithHalo(painter, brackets, QColor(0x7b1fa2), 6);
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour) {
    const QLineF shaft(QLineF(from, to).pointAt(0.2), to);
    const auto barb = [&](qreal turn) { return to + QLineF::fromPolar(22, shaft.angle() + turn).p2(); };
    QPainterPath arrow;
    arrow.addPolygon(QList<QPointF>{shaft.p1(), to});
    arrow.addPolygon(QList<QPointF>{barb(145), to, barb(-145)});
    strokeWithHalo(painter, arrow, colour, 9);
}

void paintBoldArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour) {
    const QLineF way(from, to);
    constexpr qreal tail = 22;
    const qreal tip = way.length() - 20;
    const qreal neck = tip - 25;
    painter.save();
    painter.translate(from);
    painter.rotate(-way.angle());
    painter.setPen(QPen(Qt::white, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF({{tail, -5}, {neck, -8}, {neck, -19}, {tip, 0}, {neck, 19}, {neck, 8}, {tail, 5}}));
    painter.restore();
}

void paintLine(QPainter& painter, const QLineF& line, const QColor& colour) {
    QPainterPath path(line.p1());
    path.lineTo(line.p2());
    strokeWithHalo(painter, path, colour, 12);
}

void paintCross(QPainter& painter, const QRectF& cell) {
    const qreal arm = cell.width() * 0.25;
    QPainterPath cross;
    for (const qreal rise : {-arm, arm}) {
        cross.moveTo(cell.center() - QPointF(arm, rise));
        cross.lineTo(cell.center() + QPointF(arm, rise));
    }
    painter.strokePath(cross, QPen(Qt::white, arm * 0.85, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(cross, QPen(warningColour, arm * 0.5, Qt::SolidLine, Qt::RoundCap));
}

void paintStar(QPainter& painter, QPointF centre, qreal radius, const QColor& colour) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star += centre + QLineF::fromPolar(corner % 2 == 0 ? radius : radius / 2, 90 + corner * 36).p2();
    painter.setPen(QPen(colour == goldColour ? QColor(0x9c5d00) : colour, radius / 9, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPolygon(star);
}

QPainterPath capsule(const QLineF& line, qreal radius) {
    QPainterPath path;
    path.addRoundedRect(-radius, -radius, line.length() + 2 * radius, 2 * radius, radius, radius);
    return QTransform::fromTranslate(line.x1(), line.y1()).rotate(-line.angle()).map(path);
}

qreal progressBetween(qreal start, qreal end, qreal time) {
    return std::clamp((time - start) / (end - start), 0.0, 1.0);
}

} // namespace sanban::ui
