#include "ui/play/review/review_graph.h"

#include "ui/board/grade_style.h"
#include "ui/board/painting.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace sanban::ui {
namespace {

/// From this height there is room for move numbers and for the middle of the scale.
constexpr int roomyHeight = 70;

QFont smallFont(QFont font) {
    font.setPointSizeF(0.82 * font.pointSizeF());
    return font;
}

} // namespace

ReviewGraph::ReviewGraph(const BoardPage& page, GameModel& model)
    : m_page(page), m_model(model), m_offer(pushButton("reviewGame", this, [this] { emit reviewWanted(); })) {
    setObjectName("graph");
    setMinimumHeight(34);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_offer->setIcon(iconOf(Icon::Chart));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_offer, 0, Qt::AlignCenter);
}

void ReviewGraph::refresh(bool isReviewing, std::optional<NodeId> subject) {
    m_top = words().firstSide();
    m_cursor = subject ? m_model.line().indexOf(*subject) : m_model.lineIndex();
    collectPoints();
    m_offer->setText(tr("Review this game"));
    m_offer->setVisible(m_points.empty() && !isReviewing);
    m_offer->setEnabled(m_model.line().lastIndex() > 0);
    setCursor(m_points.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    setAccessibleName(tr("Graph of who was ahead"));
    update();
}

void ReviewGraph::setCompact(bool compact) {
    if (std::exchange(m_isCompact, compact) != compact)
        updateGeometry();
}

void ReviewGraph::collectPoints() {
    const Line& line = m_model.line();
    m_points.clear();
    for (int index = 1; index <= line.lastIndex(); ++index) {
        if (const auto& review = m_model.record().tree[line.entries[index].node].review)
            m_points.push_back({index, 0, review});
    }
    if (m_points.empty())
        return;
    m_isInPoints =
        std::ranges::all_of(m_points, [](const Point& point) { return point.review->lead.has_value(); });
    const auto valueOf = [&](const Assessment& review, bool isBest) {
        const int value = m_isInPoints ? *review.lead + (isBest ? review.loss.value_or(0) : 0)
                                       : (isBest ? review.bestChance : review.chance) - certain / 2;
        return review.mover == m_top ? value : -value;
    };
    for (Point& point : m_points)
        point.value = valueOf(*point.review, false);
    m_points.insert(m_points.begin(),
                    {m_points.front().index - 1, 1.0 * valueOf(*m_points.front().review, true)});
    // A scale in points is only as wide as the game needs, so that a close game is not a flat line.
    constexpr int narrowest = 16;
    m_limit = m_isInPoints ? narrowest : certain / 2;
    for (const Point& point : m_points)
        m_limit =
            std::max(m_limit, m_isInPoints ? narrowest * std::ceil(std::abs(point.value) / narrowest) : 0);
}

QRectF ReviewGraph::plot() const {
    const QFontMetricsF metrics(smallFont(font()));
    const qreal margin = height() >= roomyHeight ? 7 : 2;
    return QRectF(rect()).adjusted(metrics.horizontalAdvance("100%") + 7, margin, -10,
                                   height() >= roomyHeight ? -metrics.height() - 1 : -margin);
}

QPointF ReviewGraph::placeAt(int index, qreal value) const {
    const QRectF frame = plot();
    return {frame.left() + frame.width() * index / std::max(1, m_model.line().lastIndex()),
            frame.center().y() - frame.height() / 2 * value / m_limit};
}

std::optional<QPointF> ReviewGraph::placeOf(NodeId node) const {
    const auto point = std::ranges::find(m_points, m_model.line().indexOf(node), &Point::index);
    return point == m_points.end() || !point->review ? std::nullopt
                                                     : std::optional(placeAt(point->index, point->value));
}

int ReviewGraph::indexAt(qreal x) const {
    const int last = m_model.line().lastIndex();
    return std::clamp(qRound((x - plot().left()) / plot().width() * last), 0, last);
}

QString ReviewGraph::scaleText(qreal value) const {
    const int whole = qRound(value);
    if (!m_isInPoints)
        return QString::number(percentOf(whole + certain / 2)) + '%';
    return (whole > 0 ? "+" : whole < 0 ? "−" : "") + QString::number(std::abs(whole));
}

void ReviewGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont(font()));
    // A middle tone, against which both sides' colours stand out in either theme.
    const int strength = palette().window().color().lightness() < 128 ? 190 : 95;
    paintSlab(painter, m_points.empty() ? QRectF(rect()) : plot(), 4,
              QColor(140, 134, 120, m_points.empty() ? 30 : strength));
    if (m_points.empty())
        return;
    paintCurve(painter);
    paintScale(painter);
    paintNames(painter);
    const qreal here = placeAt(m_cursor, 0).x();
    painter.setPen(QPen(hintColour, 2));
    painter.drawLine(QLineF(here, plot().top() - 2, here, plot().bottom() + 2));
    const qreal radius = std::clamp(plot().height() / 9, 6.0, 10.0);
    for (const Point& point : m_points) {
        if (!point.review || !GradeStyle(*point.review).isNotable())
            continue;
        // Inaccuracies are many and matter least, so their badges are smaller.
        const qreal size = point.review->grade == Grade::Inaccuracy ? 0.72 * radius : radius;
        const QPointF place = placeAt(point.index, point.value);
        GradeStyle(*point.review)
            .paint(painter, {place.x(), std::max(size, std::min(place.y(), plot().bottom() + 2 - size))},
                   size);
    }
}

/// The area between the curve and the middle has the colour of the side that is ahead.
void ReviewGraph::paintCurve(QPainter& painter) const {
    QPolygonF curve;
    for (const Point& point : m_points)
        curve << placeAt(point.index, point.value);
    const QRectF frame = plot();
    const qreal middle = frame.center().y();
    const QPolygonF area = QPolygonF(curve)
                           << QPointF(curve.back().x(), middle) << QPointF(curve.front().x(), middle);
    painter.setPen(Qt::NoPen);
    for (const Side side : bothSides) {
        painter.setClipRect(
            QRectF(frame.left(), side == m_top ? frame.top() : middle, frame.width(), frame.height() / 2));
        painter.setBrush(side == Side::First ? QColor(0x16171a) : QColor(Qt::white));
        painter.drawPolygon(area);
    }
    painter.setClipping(false);
    painter.setPen(QPen(palette().highlight(), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
}

void ReviewGraph::paintScale(QPainter& painter) const {
    const QRectF frame = plot();
    painter.setPen(QPen(QColor(128, 128, 128, 170), 1));
    painter.drawLine(QLineF(frame.left(), frame.center().y(), frame.right(), frame.center().y()));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const QRectF gutter(0, 0, frame.left() - 5, std::min<qreal>(height(), frame.bottom() + frame.top()));
    painter.drawText(gutter, Qt::AlignRight | Qt::AlignTop, scaleText(m_limit));
    painter.drawText(gutter, Qt::AlignRight | Qt::AlignBottom, scaleText(-m_limit));
    if (height() < roomyHeight)
        return;
    painter.drawText(gutter, Qt::AlignRight | Qt::AlignVCenter, scaleText(0));
    constexpr qreal leastGap = 40;
    const Line& line = m_model.line();
    int every = line.lastIndex() > 30 ? 10 : 5;
    while (frame.width() > 0 && frame.width() * every / line.lastIndex() < leastGap)
        every *= 2;
    for (int index = 1; index <= line.lastIndex(); ++index) {
        const int number = line.entries[index].moveNumber;
        if (number % every == 0 && number != line.entries[index - 1].moveNumber)
            painter.drawText(QRectF(placeAt(index, 0).x() - leastGap / 2, frame.bottom(), leastGap,
                                    height() - frame.bottom()),
                             Qt::AlignCenter, QString::number(number));
    }
}

/// The names stand at the left, where a game is still even and the curve keeps to the middle.
void ReviewGraph::paintNames(QPainter& painter) const {
    const ReviewWords words = this->words();
    const QFontMetricsF metrics(painter.font());
    const QRectF frame = plot();
    for (const Side side : bothSides) {
        const QString name = metrics.elidedText(words.name(side), Qt::ElideRight, frame.width() / 5);
        const QString text =
            (side == m_top ? "▲ " : "▼ ") + (side == words.you() ? tr("You lead") : tr("%1 leads").arg(name));
        QRectF pill(frame.left() + 2, frame.top() + 1, metrics.horizontalAdvance(text) + 10,
                    std::min(metrics.height(), frame.height() / 2 - 2));
        if (side != m_top)
            pill.moveBottom(frame.bottom() - 1);
        paintSlab(painter, pill, 4, sideColours[indexOf(side)]);
        painter.setPen(sideColours[indexOf(opponent(side))]);
        painter.drawText(pill, Qt::AlignCenter | Qt::TextDontClip, text);
    }
}

QString ReviewGraph::describe(int index) const {
    const auto point = std::ranges::find(m_points, index, &Point::index);
    if (point == m_points.end() || !point->review)
        return {};
    const ReviewWords words = this->words();
    const QStringList lines{words.moveTitle(m_model.line().entries[index].node),
                            GradeStyle(*point->review).name(),
                            tr("%1: %2").arg(words.name(m_top), scaleText(point->value))};
    // A tooltip guesses whether its text is markup, and a player's name may look like some.
    return "<p style='white-space:pre'>" + lines.join('\n').toHtmlEscaped() + "</p>";
}

bool ReviewGraph::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = static_cast<QHelpEvent&>(*event);
    QToolTip::showText(help.globalPos(), describe(indexAt(help.x())), this);
    return true;
}

void ReviewGraph::mousePressEvent(QMouseEvent* event) {
    m_isScrubbing = false;
    if (m_points.empty() || event->button() != Qt::LeftButton)
        return;
    // A badge is easier to hit than its own narrow column.
    qreal nearest = 11;
    int index = indexAt(event->position().x());
    for (const Point& point : m_points) {
        const qreal distance = QLineF(placeAt(point.index, point.value), event->position()).length();
        if (point.review && GradeStyle(*point.review).isNotable() && distance < nearest) {
            nearest = distance;
            index = point.index;
        }
    }
    const NodeId node = m_model.line().entries[index].node;
    const auto& review = m_model.record().tree[node].review;
    m_isScrubbing = !review || !GradeStyle(*review).isNotable();
    if (m_isScrubbing)
        m_model.step(index - m_model.lineIndex());
    else
        emit markPicked(node);
}

void ReviewGraph::mouseMoveEvent(QMouseEvent* event) {
    if (const int count = indexAt(event->position().x()) - m_model.lineIndex(); m_isScrubbing && count != 0)
        m_model.step(count);
}

} // namespace sanban::ui
