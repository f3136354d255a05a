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

void paintPetals(QPainter& painter, const QRectF& board, qreal time) {
    QPainterPath petal({0, 2.6});
    petal.cubicTo(-2.6, 0.8, -1.9, -1.9, -0.6, -2.6);
    petal.lineTo(0, -1.7);
    petal.lineTo(0.6, -2.6);
    petal.cubicTo(1.9, -1.9, 2.6, 0.8, 0, 2.6);
    Scatter scatter;
    for (int index = 0; index < 26; ++index) {
        const qreal x = scatter.between(0, 0.85);
        const qreal y = scatter.between(-0.15, 0.5);
        const qreal fall = scatter.between(0.3, 0.5);
        const qreal phase = scatter.between(0, 6);
        const qreal sway = std::sin(phase + 6 * time);
        paintParticle(painter, board, {x + 0.12 * time + 0.025 * sway, y + fall * time},
                      60 * phase + 40 * sway, std::min(time, 1 - time) * 4, [&] {
                          painter.setPen(QPen(QColor(0xe58aa6), 0.2));
                          painter.setBrush(QColor(index % 2 == 0 ? 0xffd3e0 : 0xffe8ef));
                          painter.drawPath(petal);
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
