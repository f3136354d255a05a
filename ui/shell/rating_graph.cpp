#include "ui/shell/rating_graph.h"

#include "core/coach/rating.h"
#include "core/search/level.h"
#include "ui/board/painting.h"
#include "ui/characters/characters.h"
#include "ui/characters/faces.h"

#include <QPainter>

namespace sanban::ui {

RatingGraph::RatingGraph() {
    setObjectName("ratingGraph");
    setMinimumHeight(70);
}

void RatingGraph::setRatings(std::vector<int> ratings, const Coaching& coaching) {
    m_ratings = std::move(ratings);
    m_coaching = coaching;
    update();
}

void RatingGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().mid(), 1));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12);
    if (m_ratings.empty())
        return;

    // The scale reaches far enough up to show the next level.
    const auto [least, most] = std::ranges::minmax(m_ratings);
    const qreal bottom = least - 100;
    const qreal top = most + 450;
    const QRectF plot = QRectF(rect()).adjusted(88, 16, -24, -12);
    const auto heightOf = [&](int rating) {
        return plot.bottom() - plot.height() * (rating - bottom) / (top - bottom);
    };
    constexpr qreal faceSide = 24;
    qreal lastLabel = plot.bottom() + 2 * faceSide;
    for (int level = 1; level <= topLevel; ++level) {
        const int rating = ratingOfLevel(m_coaching, level);
        const qreal y = heightOf(rating);
        if (rating < bottom || rating > top || lastLabel - y < faceSide)
            continue;
        lastLabel = y;
        painter.setPen(QPen(palette().mid(), 1, Qt::DashLine));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        paintFace(painter, {10, y - faceSide / 2, faceSide, faceSide}, characterOf(level).face);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(40, y - 12, 44, 24), Qt::AlignVCenter, QString::number(rating));
    }

    QPolygonF curve;
    const qreal step = plot.width() / static_cast<qreal>(std::max<std::size_t>(10, m_ratings.size() - 1));
    for (const int rating : m_ratings)
        curve << QPointF(plot.left() + step * static_cast<qreal>(curve.size()), heightOf(rating));
    painter.setPen(QPen(palette().highlight(), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
    paintDot(painter, curve.back(), 5, palette().highlight());
}

} // namespace sanban::ui
