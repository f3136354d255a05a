#pragma once

#include <QRectF>

#include <functional>
#include <vector>

class QPainter;

namespace sanban::ui {

/// Lengths on paper are in tenths of a point, so that a font's size can be a whole number.
inline constexpr qreal unitsPerPoint = 10;

/// Something of a known size that can be painted on any device. It holds laid-out text, so it must be
/// painted on the thread that made it.
struct Drawing {
    QSizeF size;
    std::function<void(QPainter&)> paint; ///< With its top left corner at the origin.

    /// The same, enlarged or reduced.
    Drawing scaled(qreal factor) const;
};

/// Puts drawings together into a larger one.
class Collage {
public:
    explicit Collage(qreal width) : m_width(width) {}

    qreal width() const { return m_width; }
    /// Down to the lowest edge of its parts.
    qreal height() const { return m_height; }

    void place(Drawing part, QPointF topLeft);
    /// Centres a part below all the others, with a gap unless it is the first. An empty part takes no room.
    void append(Drawing part, qreal gap = 0);

    Drawing drawing() const { return drawing(m_height); }
    Drawing drawing(qreal height) const;

private:
    qreal m_width;
    qreal m_height = 0;
    std::vector<std::pair<Drawing, QPointF>> m_parts;
};

/// A solid black line, across or down.
Drawing rule(QSizeF size);

} // namespace sanban::ui
