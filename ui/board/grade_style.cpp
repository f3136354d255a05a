#include "ui/board/grade_style.h"

#include "ui/board/painting.h"
#include "ui/board/presentation.h"

#include <QPainter>

namespace sanban::ui {

GradeStyle::GradeStyle(const Assessment& review) : GradeStyle(review.grade) {
    if (!isBad() && review.isForced)
        m_kind = Kind::Forced;
    else if (!isBad() && review.isGoodFind)
        m_kind = Kind::GoodFind;
}

QString GradeStyle::name() const {
    if (m_kind == Kind::GoodFind)
        return tr("Great find");
    if (m_kind == Kind::Forced)
        return tr("Forced");
    return Presentation::gradeName(static_cast<Grade>(static_cast<int>(m_kind) - 1));
}

QString GradeStyle::symbol() const {
    constexpr std::array symbols{"!", "★", "○", "?!", "?", "??", "→"};
    return symbols[static_cast<int>(m_kind)];
}

QColor GradeStyle::colour() const {
    constexpr std::array<QRgb, 7> colours{0x0b8fa8, 0x2f9e44, 0x6f9460, 0xc99700,
                                          0xe8690c, 0xd02b2b, 0x80858e};
    return colours[static_cast<int>(m_kind)];
}

void GradeStyle::paint(QPainter& painter, QPointF centre, qreal radius) const {
    // The badge is drawn at one size and scaled, so that its symbol is placed alike at every size.
    constexpr qreal drawnRadius = 50;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(radius / drawnRadius, radius / drawnRadius);
    painter.setPen(QPen(Qt::white, 6));
    painter.setBrush(colour());
    if (isBad())
        painter.drawRoundedRect(QRectF(-45, -45, 90, 90), 20, 20);
    else
        painter.drawEllipse(QPointF(), 47, 47);

    painter.setPen(QPen(Qt::white, 11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (m_kind == Kind::Best) {
        paintStar(painter, {0, 1}, 29, Qt::white);
    } else if (m_kind == Kind::Good) {
        painter.drawEllipse(QPointF(), 22, 22);
    } else if (m_kind == Kind::Forced) {
        painter.drawLine(QLineF(-22, 0, 22, 0));
        painter.drawPolyline(QPolygonF({{4, -18}, {22, 0}, {4, 18}}));
    } else {
        paintText(painter, {}, symbol(), symbol().size() > 1 ? 64 : 74, Qt::white);
    }
    painter.restore();
}

QIcon GradeStyle::icon() const {
    constexpr int radius = 32;
    QPixmap pixmap(2 * radius, 2 * radius);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paint(painter, {radius, radius}, radius);
    painter.end();
    QIcon icon(pixmap);
    // Without this, a list would tint the badge of its chosen row.
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace sanban::ui
