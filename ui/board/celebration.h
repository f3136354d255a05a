#pragma once

#include <QRectF>

class QPainter;

// What is strewn over a board when a game ends. Each is a pure function of `time`, which runs from 0 to 1,
// and leaves nothing behind at 1.
namespace sanban::ui {

/// For a win: paper and stars, shot up from the two bottom corners.
void paintConfetti(QPainter& painter, const QRectF& board, qreal time);
/// For a loss: soft hearts, floating gently up.
void paintHearts(QPainter& painter, const QRectF& board, qreal time);
/// For a draw: a few stars that come and go.
void paintTwinkles(QPainter& painter, const QRectF& board, qreal time);

} // namespace sanban::ui
