#pragma once

#include "core/storage/review_trend.h"

#include <QWidget>

namespace sanban::ui {

/// A person's accuracy in each reviewed game, from the oldest, with its running mean.
class AccuracyGraph : public QWidget {
    Q_OBJECT

public:
    /// The number of games in the running mean.
    static constexpr int meanSpan = 5;

    AccuracyGraph();

    /// The trend must outlive the graph.
    void setTrend(const ReviewTrend& trend);
    QPointF placeOf(int game) const { return placeAt(game, m_trend->games[game].accuracy); }

signals:
    void gamePicked(const QString& key);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QPointF placeAt(int game, qreal accuracy) const;
    const ReviewTrend::ReviewedGame* gameNear(QPointF point) const;
    void paintScale(QPainter& painter) const;

    const ReviewTrend* m_trend = nullptr;
    int m_floor = 0; ///< The accuracy at the bottom of the scale.
};

/// A bar that shows a percentage.
class AccuracyBar : public QWidget {
public:
    AccuracyBar();

    void setValue(int percent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_percent = 0;
};

} // namespace sanban::ui
