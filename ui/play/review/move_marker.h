#pragma once

#include "ui/board/board_view.h"
#include "ui/board/grade_style.h"

#include <QGraphicsObject>

namespace sanban::ui {

/// Pins a badge to one move on the board. Like the view's own marks, it goes with the next snapshot.
class MoveMarker : public QGraphicsObject {
    Q_OBJECT

public:
    struct Mark {
        Move move;
        /// With none, the badge is the × of a wrong answer.
        std::optional<GradeStyle> style;
        /// Whether the board shows the position before the move, which is then drawn too.
        bool isUnplayed = false;
    };

    /// Owned by the view's scene.
    explicit MoveMarker(BoardView& view);

    const std::optional<Mark>& mark() const { return m_mark; }
    void setMark(std::optional<Mark> mark);

    QRectF boundingRect() const override { return m_board.sceneRect(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintUnplayed(QPainter& painter, Move move) const;

    BoardScene& m_board;
    std::optional<Mark> m_mark;
};

/// Squares round the cells that a finding is about.
std::vector<Markup> markupOf(const std::vector<int>& cells);

} // namespace sanban::ui
