#include "ui/play/review_graph.h"

#include "ui/board/painting.h"

#include <QMouseEvent>
#include <QPainter>

namespace sanban::ui {

ReviewGraph::ReviewGraph(GameModel& model, const Presentation& presentation)
    : m_model(model), m_presentation(presentation) {
    setObjectName("graph");
    setFixedHeight(76);
    setCursor(Qt::PointingHandCursor);
}

void ReviewGraph::paintEvent(QPaintEvent* /*event*/) {
    QPolygonF curve;
    std::vector<std::pair<QPointF, Grade>> mistakes;
    for (int index = 1; index <= m_model.line().lastIndex(); ++index) {
        const auto& review = m_model.record().tree[m_model.line().entries[index].node].review;
        if (!review || m_model.line().entries[index].forced)
            continue;
        if (curve.isEmpty())
            curve << placeOf(index - 1, review->mover, review->bestChance);
        curve << placeOf(index, review->mover, review->chance);
        if (review->isMistake())
            mistakes.emplace_back(curve.back(), review->grade);
    }

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF frame = plot();
    painter.fillRect(frame, palette().midlight());
    if (!curve.isEmpty()) {
        painter.setPen(Qt::NoPen);
        for (const Side side : bothSides) {
            const qreal edge = side == Side::First ? frame.bottom() : frame.top();
            painter.setBrush(sideColours[indexOf(side)]);
            painter.drawPolygon(QPolygonF(curve)
                                << QPointF(curve.back().x(), edge) << QPointF(curve.front().x(), edge));
        }
    }
    painter.setPen(QPen(Qt::gray, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame);
    painter.drawLine(QLineF(frame.left(), frame.center().y(), frame.right(), frame.center().y()));
    const QRectF labels = frame.adjusted(4, 0, 0, 0);
    painter.setPen(QColor(0x8a8d93));
    if (labels.height() >= 2 * fontMetrics().height()) {
        painter.drawText(labels, Qt::AlignBottom, m_presentation.sideName(Side::First));
        painter.drawText(labels, Qt::AlignTop, m_presentation.sideName(Side::Second));
    }
    const qreal here = placeOf(m_model.lineIndex(), Side::First, 0).x();
    painter.setPen(QPen(hintColour, 2.5));
    painter.drawLine(QLineF(here, 0, here, height()));
    for (const auto& [place, grade] : mistakes) {
        const qreal radius = grade == Grade::Blunder ? 5 : 3;
        paintDot(painter, place, radius + 1, Qt::white);
        paintDot(painter, place, radius, grade == Grade::Blunder ? warningColour : QColor(0xe68a00));
    }
}

void ReviewGraph::mousePressEvent(QMouseEvent* event) {
    const qreal share = (event->position().x() - plot().left()) / plot().width();
    m_model.step(qRound(share * m_model.line().lastIndex()) - m_model.lineIndex());
}

QPointF ReviewGraph::placeOf(int index, Side side, int chance) const {
    const qreal share = 1.0 * (side == Side::First ? chance : certain - chance) / certain;
    return {plot().left() + plot().width() * index / std::max(1, m_model.line().lastIndex()),
            plot().bottom() - plot().height() * share};
}

} // namespace sanban::ui
