#include "ui/board/celebration.h"

#include "core/search/random.h"
#include "ui/board/painting.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sanban::ui {
namespace {

/// Gives the same series at every frame, so that a particle needs no stored state.
class Scatter {
public:
    qreal between(qreal low, qreal high) { return low + (high - low) * m_random.below(1000) / 1000; }

private:
    Random m_random{7};
};

/// Calls `draw` at a place given in shares of the board, in units of a hundredth of the board's height.
template <class Draw>
void paintParticle(QPainter& painter, const QRectF& board, QPointF place, qreal degrees, qreal opacity,
                   const Draw& draw) {
    painter.save();
    painter.translate(board.left() + place.x() * board.width(), board.top() + place.y() * board.height());
    painter.scale(board.height() / 100, board.height() / 100);
    painter.rotate(degrees);
    painter.setOpacity(std::clamp(opacity, 0.0, 1.0));
    draw();
    painter.restore();
}

} // namespace

void paintConfetti(QPainter& painter, const QRectF& board, qreal time) {
    constexpr std::array<QRgb, 6> colours{0xff4d6d, 0xffc928, 0x2ec4f1, 0x8ee04e, 0xb36bff, 0xff8c32};
    constexpr int count = 150;
    Scatter scatter;
    for (int index = 0; index < count; ++index) {
        // The last third is a second volley.
        const qreal age = time - (index < count * 2 / 3 ? 0 : 0.17) - scatter.between(0, 0.04);
        const qreal reach = scatter.between(0.03, 0.68);
        const qreal rise = scatter.between(0.55, 1.2);
        const qreal weight = scatter.between(0.55, 0.95);
        const qreal spin = scatter.between(-900, 900);
        const qreal phase = scatter.between(0, 6);
        if (age <= 0)
            continue;
        // The air soon stops the throw, and the paper then flutters down at a steady speed.
        const qreal flown = 1 - std::exp(-11 * age);
        const qreal across = flown * (reach + 0.02 * std::sin(phase + 14 * age));
        const QPointF place(index % 2 == 0 ? across : 1 - across, 1 - rise * flown + weight * age);
        const QColor colour(colours[index / 2 % colours.size()]);
        paintParticle(painter, board, place, spin * age, (1 - time) * 5, [&] {
            if (index % 7 == 0)
                return paintStar(painter, {}, 2.6, goldColour);
            painter.scale(1, std::max(0.15, std::abs(std::cos(phase + 22 * age))));
            painter.fillRect(QRectF(-1.4, -0.9, 2.8, 1.8), colour);
        });
    }
}

void paintHearts(QPainter& painter, const QRectF& board, qreal time) {
    constexpr std::array<QRgb, 3> colours{0xff9db5, 0xffc48a, 0xffb8d9};
    constexpr int count = 14;
    QPainterPath heart({0, 2.6});
    heart.cubicTo(-5, -0.8, -1.9, -4.1, 0, -1.5);
    heart.cubicTo(1.9, -4.1, 5, -0.8, 0, 2.6);
    Scatter scatter;
    for (int index = 0; index < count; ++index) {
        const qreal x = 0.06 + 0.88 * index / (count - 1);
        const qreal y = scatter.between(0.5, 1);
        const qreal rise = scatter.between(0.25, 0.45);
        const qreal size = scatter.between(0.9, 1.5);
        const qreal sway = std::sin(scatter.between(0, 6) + 6 * time);
        paintParticle(painter, board, {x + 0.02 * sway, y - rise * time}, 12 * sway,
                      std::min(time, 1 - time) * 4, [&] {
                          painter.scale(size, size);
                          painter.setPen(QPen(Qt::white, 0.35, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                          painter.setBrush(QColor(colours[index % colours.size()]));
                          painter.drawPath(heart);
                      });
    }
}

void paintTwinkles(QPainter& painter, const QRectF& board, qreal time) {
    constexpr qreal lifetime = 0.4;
    Scatter scatter;
    for (int index = 0; index < 22; ++index) {
        const QPointF place{scatter.between(0.06, 0.94), scatter.between(0.06, 0.94)};
        const qreal age = (time - scatter.between(0, 1 - lifetime)) / lifetime;
        if (age <= 0 || age >= 1)
            continue;
        const qreal size = std::sin(age * std::numbers::pi);
        paintParticle(painter, board, place, 70 * age, 2 * size,
                      [&] { paintStar(painter, {}, 3.2 * size, goldColour); });
    }
}

} // namespace sanban::ui
