#pragma once

#include <QBrush>
#include <QLineF>
#include <QPainterPath>
#include <QRectF>

#include <array>

class QPainter;

// Strokes that every board uses. Sizes are in scene units.
namespace sanban::ui {

inline constexpr QColor warningColour(0xd9, 0x2b, 0x20);
inline constexpr QColor hintColour(0x1a, 0x73, 0xe8);
inline constexpr QColor markupColour(0x00, 0x7a, 0x78);
inline constexpr QColor goldColour(0xff, 0xd2, 0x3f);

/// For charts: the first side's share is dark, and the second's light.
inline constexpr std::array sideColours{QColor(0x33, 0x36, 0x3c), QColor(0xf4, 0xf1, 0xe8)};

/// A white edge keeps a mark visible on any ground.
void strokeWithHalo(QPainter& painter, const QPainterPath& path, const QColor& colour, qreal width);
void paintText(QPainter& painter, QPointF centre, const QString& text, int height, const QColor& colour);
/// Text on a pill, which is solid for a fact and only outlined for an estimate.
void paintBadge(QPainter& painter, QPointF centre, const QString& text, int height, const QColor& colour,
                bool solid);
void paintDot(QPainter& painter, QPointF centre, qreal radius, const QBrush& brush);
void paintSlab(QPainter& painter, const QRectF& rect, qreal radius, const QBrush& brush);
/// A soft round shadow, cast down and to the right of the origin.
void paintShadow(QPainter& painter, qreal radius);
void paintRing(QPainter& painter, const QRectF& cell, const QColor& colour);
void paintBrackets(QPainter& painter, const QRectF& cell);
void paintArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour);
/// A solid arrow that stops short of `to`, so that the piece there can still be seen.
void paintBoldArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour);
void paintLine(QPainter& painter, const QLineF& line, const QColor& colour);
/// The × that means "wrong". A ring must never stand in for it, because in Japan a ring means "right".
void paintCross(QPainter& painter, const QRectF& cell);
void paintStar(QPainter& painter, QPointF centre, qreal radius, const QColor& colour);
/// All the points within `radius` of a line.
QPainterPath capsule(const QLineF& line, qreal radius);
/// How far `time` has gone from `start` to `end`, from 0 to 1: one step of a longer animation.
qreal progressBetween(qreal start, qreal end, qreal time);

} // namespace sanban::ui
