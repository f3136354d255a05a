#pragma once

#include "ui/play/board_page.h"
#include "ui/play/review/review_words.h"

class QPushButton;

namespace sanban::ui {

/// Who was ahead along the line on show, with its notable moves marked. The curve rises when the player named
/// at the top is ahead. Its scale is that player's lead in a game won on points, and otherwise their chances.
/// While the line has no grades, it offers to review the game.
class ReviewGraph : public QWidget {
    Q_OBJECT

public:
    ReviewGraph(const BoardPage& page, GameModel& model);

    /// `subject` is the move that the review is speaking of, if that is not the one on show.
    void refresh(bool isReviewing, std::optional<NodeId> subject);
    /// Where the curve is after that move of the line. None unless the move has a grade.
    std::optional<QPointF> placeOf(NodeId node) const;
    void setCompact(bool compact);
    QSize sizeHint() const override { return {300, m_isCompact ? minimumHeight() : 96}; }

signals:
    void reviewWanted();
    /// The badge of a notable move was clicked. A click anywhere else only goes to that move.
    void markPicked(sanban::NodeId node);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Point {
        int index = 0;   ///< In the line.
        qreal value = 0; ///< The top side's lead, or by how much their chance is above even.
        std::shared_ptr<const Assessment> review; ///< Null for the position before the first graded move.
    };

    void collectPoints();
    ReviewWords words() const { return {m_model, m_page.presentation(), m_page.people()}; }
    QRectF plot() const;
    QPointF placeAt(int index, qreal value) const;
    int indexAt(qreal x) const;
    QString scaleText(qreal value) const;
    QString describe(int index) const;
    void paintScale(QPainter& painter) const;
    void paintCurve(QPainter& painter) const;
    void paintNames(QPainter& painter) const;

    const BoardPage& m_page;
    GameModel& m_model;
    QPushButton* m_offer;
    std::vector<Point> m_points;
    Side m_top = Side::First;
    bool m_isInPoints = false;
    qreal m_limit = 1; ///< The value at the top edge.
    int m_cursor = 0;
    bool m_isCompact = false;
    bool m_isScrubbing = false;
};

} // namespace sanban::ui
