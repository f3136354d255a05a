#include "ui/dobutsu/animals.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace sanban::dobutsu {
namespace {

constexpr QRgb outline = 0x4b3626;
constexpr QRgb beakColour = 0xf28c28;

QPen line(qreal width = 1.5, QRgb colour = outline) {
    return {QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath oval(qreal x, qreal y, qreal across, qreal down) {
    QPainterPath path;
    path.addEllipse({x, y}, across, down);
    return path;
}

QPainterPath curve(QPointF from, QPointF bend, QPointF to) {
    QPainterPath path(from);
    path.quadTo(bend, to);
    return path;
}

QPainterPath polygon(const QList<QPointF>& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

void shape(QPainter& painter, const QPainterPath& path, QRgb colour) {
    painter.fillPath(path, QColor(colour));
    painter.strokePath(path, line());
}

/// An outlined stroke, for a trunk or a horn.
void limb(QPainter& painter, const QPainterPath& path, qreal width, QRgb colour) {
    painter.strokePath(path, line(width + 3));
    painter.strokePath(path, line(width, colour));
}

void eyesAndCheeks(QPainter& painter, qreal y, qreal apart) {
    for (const qreal side : {-1, 1}) {
        painter.fillPath(oval(side * apart, y, 2.3, 2.7), QColor(outline));
        painter.fillPath(oval(side * apart + 0.7, y - 1, 0.8, 0.8), Qt::white);
        painter.fillPath(oval(side * (apart + 4), y + 6, 3, 2), QColor(255, 120, 110, 130));
    }
}

void paintLionsHead(QPainter& painter) {
    constexpr int tufts = 11;
    for (int tuft = 0; tuft < tufts; ++tuft) {
        const QPointF centre = QLineF::fromPolar(20.5, 90 + tuft * 360.0 / tufts).p2();
        shape(painter, oval(centre.x(), centre.y(), 8, 8), 0xd9772b);
    }
    painter.fillPath(oval(0, 0, 24, 24), QColor(0xd9772b));
    for (const qreal side : {-1, 1})
        shape(painter, oval(side * 12.5, -14, 5, 5), 0xffd27a);
    shape(painter, oval(0, 1, 18, 17), 0xffd27a);
    painter.fillPath(oval(0, 9, 8.5, 6.5), QColor(0xfff4dc));
    shape(painter, polygon({{-2.6, 4}, {2.6, 4}, {0, 7}}), outline);
}

void paintLion(QPainter& painter) {
    paintLionsHead(painter);
    eyesAndCheeks(painter, -2, 7.5);
    for (const qreal side : {-1, 1})
        painter.strokePath(curve({0, 7}, {side * 1.5, 13}, {side * 5.5, 10}), line(1.3));
}

void paintGiraffe(QPainter& painter) {
    constexpr QRgb coat = 0xfbc94a;
    constexpr QRgb patch = 0xb5702a;
    shape(painter, polygon({{-6, 5}, {6, 5}, {9, 28}, {-9, 28}}), coat);
    for (const QPointF spot : {QPointF(-2.5, 18), {3.5, 23.5}, {-4.5, 25}})
        painter.fillPath(oval(spot.x(), spot.y(), 2.7, 2.2), QColor(patch));
    for (const qreal side : {-1, 1}) {
        limb(painter, curve({side * 5, -16}, {side * 6, -21}, {side * 7, -25}), 2, coat);
        shape(painter, oval(side * 7, -26, 3, 3), patch);
        shape(painter, oval(side * 18, -12, 7, 3.8), coat);
    }
    shape(painter, oval(0, -6, 14.5, 13.5), coat);
    painter.fillPath(oval(0, -15, 3.5, 2.5), QColor(patch));
    eyesAndCheeks(painter, -8, 6.5);
    shape(painter, oval(0, 6, 11.5, 8), 0xffe9c2);
    for (const qreal side : {-1, 1})
        painter.fillPath(oval(side * 3.8, 3.5, 1.1, 1.3), QColor(outline));
    painter.strokePath(curve({-4.5, 8}, {0, 12}, {4.5, 8}), line(1.3));
}

void paintElephant(QPainter& painter) {
    constexpr QRgb hide = 0xa9c0d6;
    for (const qreal side : {-1, 1}) {
        shape(painter, oval(side * 18, -3, 11.5, 15), hide);
        painter.fillPath(oval(side * 19.5, -3, 6.5, 10), QColor(0xf4c3c8));
    }
    shape(painter, oval(0, -4, 16.5, 16.5), hide);
    QPainterPath trunk({0, 6});
    trunk.cubicTo({-1, 22}, {6, 27}, {13, 20});
    limb(painter, trunk, 7.5, hide);
    painter.fillPath(oval(0, 3, 7, 6), QColor(hide));
    for (const qreal y : {9.0, 13.0})
        painter.strokePath(curve({-1.8, y}, {0.2, y + 1}, {2.2, y}), line(0.9));
    eyesAndCheeks(painter, -6, 7.5);
}

void paintBird(QPainter& painter, qreal radius, QRgb plumage, QRgb wing) {
    for (const qreal side : {-1, 1}) {
        painter.strokePath(curve({side * 6, radius}, {side * 6, radius + 8}, {side * 10, radius + 7}),
                           line(2.2, beakColour));
        shape(painter, oval(side * radius, 7, 5, 8), wing);
    }
    shape(painter, oval(0, 3, radius, radius), plumage);
    eyesAndCheeks(painter, -2, 7.5);
}

void paintChick(QPainter& painter) {
    for (const qreal lean : {-6, 0, 6})
        painter.strokePath(curve({0, -14}, {lean / 4, -20}, {lean, -22}), line());
    paintBird(painter, 18, 0xffe14d, 0xf9c92c);
    shape(painter, polygon({{-4.5, 4}, {0, 1}, {4.5, 4}, {0, 8}}), beakColour);
}

void paintHen(QPainter& painter) {
    constexpr QRgb comb = 0xe23d35;
    for (const qreal x : {-7.5, 7.5, 0.0})
        shape(painter, oval(x, -22 + std::abs(x) / 2.5, 4.8, 6.5), comb);
    paintBird(painter, 21, 0xffffff, 0xefe6d6);
    for (const qreal side : {-1, 1})
        shape(painter, oval(side * 2.2, 11, 2.6, 4.2), comb);
    shape(painter, polygon({{-5, 3.5}, {0, 0}, {5, 3.5}, {0, 8.5}}), 0xffb52e);
}

} // namespace

void paintAnimal(QPainter& painter, Kind kind) {
    constexpr std::array painters{paintChick, paintElephant, paintGiraffe, paintLion, paintHen};
    painters[kind](painter);
}

void paintCaughtLion(QPainter& painter, qreal fallen) {
    paintLionsHead(painter);
    for (const qreal side : {-1, 1}) {
        QPainterPath eye;
        eye.addPolygon(QList<QPointF>{{side * 11, -6}, {side * 5, -3}, {side * 11, 0}});
        painter.strokePath(eye, line(1.8));
        painter.fillPath(oval(side * 12.5, 4.5, 2.3, 3.2), QColor(0x4db4f5));
    }
    painter.strokePath(curve({-4, 13}, {0, 7.5}, {4, 13}), line());

    // The net is a bell of cords that meet in a knot, and its holes leave the face clear.
    QPainterPath cords;
    for (const qreal x : {-37, -21, 21, 37}) {
        cords.moveTo(0, -39);
        cords.cubicTo(x * 0.9, -36, x * 1.08, -8, x, 30);
    }
    cords.addPath(curve({-25, -27}, {0, -18}, {25, -27}));
    for (const qreal side : {-1, 1})
        cords.addPath(curve({side * 35.5, -5}, {side * 28, -1}, {side * 20.5, 0}));
    cords.addPath(curve({-37, 15}, {0, 27}, {37, 15}));
    cords.addPath(curve({-37, 30}, {0, 41}, {37, 30}));
    cords.addPath(curve({0, -39}, {0, -30}, {0, -22.5}));
    cords.addPath(curve({0, 21}, {0, 28}, {0, 35.5}));
    painter.save();
    painter.setOpacity(std::clamp(3 * fallen, 0.0, 1.0));
    painter.translate(0, -45 * (1 - fallen));
    painter.strokePath(cords, line(3.4));
    painter.strokePath(cords, line(1.7, 0xfff6dd));
    shape(painter, oval(0, -40, 3.6, 3.6), 0xfff6dd);
    painter.restore();
}

void paintCrown(QPainter& painter) {
    constexpr QRgb gold = 0xffd23f;
    shape(painter, polygon({{-14, 0}, {-18, -18}, {-8, -10}, {0, -22}, {8, -10}, {18, -18}, {14, 0}}), gold);
    for (const QPointF tip : {QPointF(-18, -18), {0, -22}, {18, -18}})
        shape(painter, oval(tip.x(), tip.y(), 2.7, 2.7), gold);
    shape(painter, oval(0, -6, 2.6, 2.6), 0xe23d35);
}

} // namespace sanban::dobutsu
