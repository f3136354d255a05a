#pragma once

#include <QAbstractButton>

namespace sanban::ui {

/// A round picture on the course's road, with its stars and its title under it.
class MapStop : public QAbstractButton {
public:
    /// A stop with no `stars`, such as the first game, has none to earn.
    MapStop(QPixmap picture, std::optional<int> stars, bool isDone, QWidget* parent);

    bool isDone() const { return m_isDone; }
    std::optional<int> stars() const { return m_stars; }
    /// The stop that the pupil should go to next wears a flag.
    void setNext(bool isNext) { m_isNext = isNext; }
    /// Of the picture, for a stop of that width.
    static int diameterFor(int width) { return width * 60 / 100; }
    /// From the top of a stop of that width to the centre of its picture.
    static int centreFor(int width) { return diameterFor(width) * 62 / 100; }
    static int heightFor(int width, const QFontMetrics& metrics);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPixmap m_picture;
    std::optional<int> m_stars;
    bool m_isDone;
    bool m_isNext = false;
};

} // namespace sanban::ui
