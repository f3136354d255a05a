#include "ui/learn/rewards.h"

#include "core/learn/lesson.h"
#include "ui/board/painting.h"
#include "ui/common/language.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace sanban::ui {
namespace {

constexpr QColor inkColour(0xe8, 0x3e, 0x3e);
constexpr int dotPitch = 16;

/// One stroke within a circle of radius 1: a spiral from the middle, and then the petals.
QPolygonF hanamaruStroke() {
    constexpr qreal turn = 2 * std::numbers::pi;
    constexpr qreal spiralTurns = 2.6;
    constexpr qreal heart = 0.64;
    constexpr int petals = 8;
    constexpr int points = 192;
    const auto at = [](qreal angle, qreal radius) {
        return QPointF(std::cos(angle), std::sin(angle)) * radius;
    };
    QPolygonF stroke;
    for (int index = 0; index < points; ++index) {
        const qreal part = 1.0 * index / points;
        stroke << at(part * spiralTurns * turn, 0.06 + (heart - 0.06) * part);
    }
    for (int index = 0; index <= points; ++index) {
        const qreal part = 1.0 * index / points;
        const qreal phase = part * petals * turn;
        // The angle swings back a little in each petal, which makes it round and not pointed.
        stroke << at((spiralTurns + part) * turn - 0.14 * std::sin(phase),
                     heart + 0.3 * std::abs(std::sin(phase / 2)));
    }
    return stroke;
}

} // namespace

void paintHanamaru(QPainter& painter, const QRectF& place, qreal drawn) {
    const qreal radius = std::min(place.width(), place.height()) / 2;
    const QPolygonF stroke = hanamaruStroke();
    QPainterPath path;
    path.addPolygon(QTransform::fromTranslate(place.center().x(), place.center().y())
                        .scale(radius, radius)
                        .map(QPolygonF(stroke.mid(0, qRound(drawn * static_cast<qreal>(stroke.size()))))));
    painter.strokePath(path, QPen(inkColour, radius * 0.085, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintStars(QPainter& painter, const QRectF& place, int earned, const QPalette& palette) {
    const qreal radius = place.height() / 2;
    for (int index = 0; index < mostStars; ++index) {
        const QPointF centre = place.center() + QPointF((index - (mostStars - 1) / 2.0) * 2.1 * radius, 0);
        const bool isEarned = index < earned;
        paintStar(painter, centre, radius, isEarned ? goldColour.darker(140) : palette.color(QPalette::Mid));
        paintStar(painter, centre, radius * (isEarned ? 0.8 : 0.62),
                  isEarned ? goldColour : palette.color(QPalette::Base));
    }
}

HanamaruStamp::HanamaruStamp(QWidget& board) : QWidget(&board) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(board.rect());
    m_time.setStartValue(0.0);
    m_time.setEndValue(1.0);
    m_time.setDuration(1700);
    connect(&m_time, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&m_time, &QVariantAnimation::finished, this, &QObject::deleteLater);
    m_time.start();
    show();
}

void HanamaruStamp::paintEvent(QPaintEvent* /*event*/) {
    const qreal time = m_time.currentValue().toReal();
    const qreal radius = 0.3 * std::min(width(), height());
    const QPointF centre = QRectF(rect()).center();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // It waits for the move to be seen, and then leaves the board free to be looked at.
    painter.setOpacity(progressBetween(0.12, 0.22, time) - progressBetween(0.8, 1, time));
    paintDot(painter, centre, 1.08 * radius, QColor(255, 255, 255, 200));
    paintHanamaru(painter, {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)},
                  progressBetween(0.18, 0.6, time));
}

StarRow::StarRow() {
    setObjectName("stars");
    setMinimumHeight(28);
    setMaximumHeight(64);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    keepTranslated(this, [this] { setStars(m_stars); });
}

void StarRow::setStars(int stars) {
    m_stars = stars;
    setAccessibleName(tr("Stars: %1 of %2").arg(stars).arg(mostStars));
    update();
}

void StarRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintStars(painter, rect(), m_stars, palette());
}

TaskDots::TaskDots(int count, int current) : m_count(count), m_current(current) {
    // The dots of a very long lesson move closer together.
    constexpr int widest = 8 * dotPitch;
    setFixedSize(std::min(count * dotPitch, widest), dotPitch);
    keepTranslated(this, [this] { setAccessibleName(tr("Task %1 of %2").arg(m_current + 1).arg(m_count)); });
}

void TaskDots::setDone(bool isDone) {
    m_isDone = isDone;
    update();
}

void TaskDots::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal pitch = 1.0 * width() / m_count;
    for (int index = 0; index < m_count; ++index) {
        const QPointF centre((index + 0.5) * pitch, height() / 2.0);
        const bool isReached = index <= m_current;
        paintDot(painter, centre, pitch * (isReached ? 0.4 : 0.27),
                 isReached ? palette().highlight() : palette().mid());
        if (index == m_current && !m_isDone)
            paintDot(painter, centre, pitch * 0.24, palette().window());
    }
}

} // namespace sanban::ui
