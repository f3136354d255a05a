#include "ui/diagram/drawing.h"

#include <QPainter>

namespace sanban::ui {

Drawing Drawing::scaled(qreal factor) const {
    return {size * factor, [factor, original = paint](QPainter& painter) {
                painter.scale(factor, factor);
                original(painter);
            }};
}

void Collage::place(Drawing part, QPointF topLeft) {
    m_height = std::max(m_height, topLeft.y() + part.size.height());
    m_parts.emplace_back(std::move(part), topLeft);
}

void Collage::append(Drawing part, qreal gap) {
    const QPointF topLeft((m_width - part.size.width()) / 2, m_parts.empty() ? 0 : m_height + gap);
    if (part.size.height() > 0)
        place(std::move(part), topLeft);
}

Drawing Collage::drawing(qreal height) const {
    return {{m_width, height}, [parts = std::make_shared<decltype(m_parts)>(m_parts)](QPainter& painter) {
                for (const auto& [part, topLeft] : *parts) {
                    painter.save();
                    painter.translate(topLeft);
                    part.paint(painter);
                    painter.restore();
                }
            }};
}

Drawing rule(QSizeF size) {
    return {size, [size](QPainter& painter) { painter.fillRect(QRectF({}, size), Qt::black); }};
}

} // namespace sanban::ui
