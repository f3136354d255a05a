#include "ui/learn/map_stop.h"

#include "ui/board/painting.h"
#include "ui/learn/rewards.h"

#include <QKeyEvent>
#include <QPainter>

namespace sanban::ui {
namespace {

constexpr qreal starsToDiameter = 0.27;

/// A play sign on a disc of the highlight's colour.
void paintNextBadge(QPainter& painter, QPointF centre, qreal radius, const QPalette& palette) {
    paintDot(painter, centre, radius * 1.16, palette.base());
    paintDot(painter, centre, radius, palette.highlight());
    QPainterPath sign;
    sign.addPolygon(QList{centre + radius * QPointF(-0.3, -0.48), centre + radius * QPointF(0.55, 0),
                          centre + radius * QPointF(-0.3, 0.48)});
    painter.fillPath(sign, palette.highlightedText());
}

} // namespace

MapStop::MapStop(QPixmap picture, std::optional<int> stars, bool isDone, QWidget* parent)
    : QAbstractButton(parent), m_picture(std::move(picture)), m_stars(stars), m_isDone(isDone) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
}

int MapStop::heightFor(int width, const QFontMetrics& metrics) {
    return centreFor(width) + qRound(diameterFor(width) * (0.56 + starsToDiameter)) +
           2 * metrics.lineSpacing();
}

void MapStop::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const qreal diameter = diameterFor(width());
    const qreal radius = diameter / 2 * (underMouse() && !isDown() ? 1.05 : 1);
    const QPointF centre(width() / 2.0, centreFor(width()));
    if (hasFocus())
        paintDot(painter, centre, radius * 1.14, palette().windowText());
    paintDot(painter, centre, radius * 1.09, m_isDone || m_isNext ? palette().highlight() : palette().mid());
    paintDot(painter, centre, radius * 0.98, palette().base());
    const qreal inner = radius * 0.92;
    const qreal pixels = 2 * inner * devicePixelRatioF();
    // A brush has smooth edges, which a clipped pixmap has not.
    QBrush picture(m_picture.scaledToWidth(qRound(pixels), Qt::SmoothTransformation));
    picture.setTransform(QTransform::fromTranslate(centre.x() - inner, centre.y() - inner)
                             .scale(1 / devicePixelRatioF(), 1 / devicePixelRatioF()));
    paintDot(painter, centre, inner, picture);

    const QPointF corner = centre + QPointF(0.82, -0.72) * radius;
    if (m_isNext) {
        paintNextBadge(painter, corner, 0.34 * radius, palette());
    } else if (m_isDone) {
        const qreal size = 0.4 * radius;
        paintDot(painter, corner, 1.1 * size, Qt::white);
        paintHanamaru(painter, {corner - QPointF(size, size), QSizeF(2 * size, 2 * size)});
    }
    const QRectF stars(0, centre.y() + 0.56 * diameter, width(), starsToDiameter * diameter);
    if (m_stars)
        paintStars(painter, stars, *m_stars, palette());
    QFont font = this->font();
    font.setBold(m_isNext);
    painter.setFont(font);
    painter.setPen(palette().color(QPalette::WindowText));
    const qreal top = m_stars ? stars.bottom() : stars.top() + 4;
    painter.drawText(QRectF(2, top, width() - 4, height() - top),
                     Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap | Qt::TextShowMnemonic, text());
}

void MapStop::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace sanban::ui
