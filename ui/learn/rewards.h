#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace sanban::ui {

/// The はなまる, the red spiral in a ring of petals that Japanese teachers draw on good work. `drawn` is how
/// much of its one stroke is there, from 0 to 1.
void paintHanamaru(QPainter& painter, const QRectF& place, qreal drawn = 1);

/// A row of three stars, of which the first `earned` are gold and the rest hollow.
void paintStars(QPainter& painter, const QRectF& place, int earned, const QPalette& palette);

/// Draws a large はなまる over a board, fades, and deletes itself. It takes no clicks.
class HanamaruStamp : public QWidget {
public:
    explicit HanamaruStamp(QWidget& board);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVariantAnimation m_time;
};

/// The stars that a lesson has just earned.
class StarRow : public QWidget {
    Q_OBJECT

public:
    StarRow();

    int stars() const { return m_stars; }
    void setStars(int stars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_stars = 0;
};

/// A dot for each task of a lesson: full for those that are done, and ringed for the present one.
class TaskDots : public QWidget {
    Q_OBJECT

public:
    TaskDots(int count, int current);

    void setDone(bool isDone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_count;
    int m_current;
    bool m_isDone = false;
};

} // namespace sanban::ui
