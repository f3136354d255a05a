#include "ui/shell/progress_charts.h"

#include "ui/board/painting.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace sanban::ui {
namespace {

constexpr int scaleStep = 20;

QString dateOf(const ReviewTrend::ReviewedGame& game) {
    return game.entry.time.toLocalTime().date().toString(Qt::ISODate);
}

/// As on a Japanese score sheet, and as in the history: ○ for a win, × for a loss and △ for a draw.
void paintResult(QPainter& painter, QPointF centre, qreal radius, const ReviewTrend::ReviewedGame& game) {
    const auto winner = Outcome{game.entry.result}.winner();
    const QColor colour(!winner ? 0x8a8d93 : winner == game.side ? 0xe8590c : 0x4f86cf);
    painter.setPen(QPen(colour, radius / 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const QPointF down(0.85 * radius, 0.85 * radius);
    const QPointF up(down.x(), -down.y());
    if (winner == game.side)
        painter.drawEllipse(centre, radius, radius);
    else if (winner)
        painter.drawLines(QList{QLineF(centre - down, centre + down), QLineF(centre - up, centre + up)});
    else
        painter.drawPolygon(QPolygonF({centre - QPointF(0, radius), centre + down, centre - up}));
}

} // namespace

AccuracyGraph::AccuracyGraph() {
    setObjectName("accuracyGraph");
    setMinimumHeight(120);
    setMouseTracking(true);
}

void AccuracyGraph::setTrend(const ReviewTrend& trend) {
    m_trend = &trend;
    m_floor = 100 - 2 * scaleStep;
    for (const auto& game : trend.games)
        m_floor = std::min(m_floor, game.accuracy / scaleStep * scaleStep);
    update();
}

QRectF AccuracyGraph::plot() const {
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("100%") + 8,
                                   fontMetrics().height() / 2.0 + 1, -2, -fontMetrics().height() - 8);
}

QPointF AccuracyGraph::placeAt(int game, qreal accuracy) const {
    const QRectF frame = plot();
    return {frame.left() + frame.width() * (game + 0.5) / static_cast<qreal>(m_trend->games.size()),
            frame.bottom() - frame.height() * (accuracy - m_floor) / (100 - m_floor)};
}

void AccuracyGraph::paintEvent(QPaintEvent* /*event*/) {
    if (m_trend == nullptr || m_trend->games.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintScale(painter);
    const int count = static_cast<int>(m_trend->games.size());
    QPolygonF mean;
    for (int game = 0; game < count; ++game)
        mean << placeAt(game, *m_trend->meanAccuracy(meanSpan, count - 1 - game));
    painter.setPen(QPen(palette().highlight(), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(mean);
    painter.setBrush(palette().base());
    const qreal radius = std::clamp(plot().width() / count / 2.5, 3.0, 6.0);
    for (int game = 0; game < count; ++game)
        paintResult(painter, placeOf(game), radius, m_trend->games[game]);
}

void AccuracyGraph::paintScale(QPainter& painter) const {
    const QRectF frame = plot();
    const qreal line = fontMetrics().height();
    const QColor ink = palette().color(QPalette::PlaceholderText);
    const bool isCrowded = frame.height() * scaleStep / (100 - m_floor) < line;
    for (int accuracy = 100; accuracy >= m_floor; accuracy -= scaleStep) {
        const qreal y = placeAt(0, accuracy).y();
        painter.setPen(QPen(palette().mid(), 1, accuracy == m_floor ? Qt::SolidLine : Qt::DashLine));
        painter.drawLine(QLineF(frame.left(), y, frame.right(), y));
        painter.setPen(ink);
        if (!isCrowded || accuracy == 100 || accuracy == m_floor)
            painter.drawText(QRectF(0, y - line / 2, frame.left() - 6, line),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(accuracy) + '%');
    }
    const QRectF dates(frame.left(), height() - line, frame.width(), line);
    const QString first = dateOf(m_trend->games.front());
    const QString last = dateOf(m_trend->games.back());
    painter.drawText(dates, first == last ? Qt::AlignHCenter : Qt::AlignLeft, first);
    if (first != last)
        painter.drawText(dates, Qt::AlignRight, last);
}

const ReviewTrend::ReviewedGame* AccuracyGraph::gameNear(QPointF point) const {
    const ReviewTrend::ReviewedGame* found = nullptr;
    qreal nearest = 16;
    for (int game = 0; m_trend != nullptr && game < m_trend->games.size(); ++game) {
        if (const qreal distance = QLineF(placeOf(game), point).length(); distance < nearest) {
            nearest = distance;
            found = &m_trend->games[game];
        }
    }
    return found;
}

bool AccuracyGraph::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = static_cast<QHelpEvent&>(*event);
    const auto* game = gameNear(help.pos());
    QToolTip::showText(
        help.globalPos(),
        game != nullptr ? QString("%1\n%2%").arg(dateOf(*game), QString::number(game->accuracy)) : QString(),
        this);
    return true;
}

void AccuracyGraph::mouseMoveEvent(QMouseEvent* event) {
    setCursor(gameNear(event->position()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void AccuracyGraph::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto* game = gameNear(event->position()); game != nullptr && event->button() == Qt::LeftButton)
        emit gamePicked(game->entry.key);
}

AccuracyBar::AccuracyBar() {
    setFixedHeight(12);
    setMinimumWidth(60);
}

void AccuracyBar::setValue(int percent) {
    m_percent = percent;
    update();
}

void AccuracyBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal radius = height() / 2.0;
    paintSlab(painter, rect(), radius, palette().midlight());
    paintSlab(painter, QRectF(0, 0, width() * m_percent / 100.0, height()), radius, palette().highlight());
}

} // namespace sanban::ui
