#include "ui/play/review/move_marker.h"

#include "ui/board/painting.h"

#include <QPainter>

#include <algorithm>

namespace sanban::ui {

MoveMarker::MoveMarker(BoardView& view) : m_board(view.board()) {
    constexpr qreal overAllPieces = 10;
    setZValue(overAllPieces);
    setAcceptedMouseButtons(Qt::NoButton);
    hide();
    m_board.addItem(this);
    connect(&view, &BoardView::snapshotShown, this, [this] { setMark(std::nullopt); });
}

void MoveMarker::setMark(std::optional<Mark> mark) {
    m_mark = mark && mark->move.hasCell() ? mark : std::nullopt;
    setVisible(m_mark.has_value());
    update();
}

void MoveMarker::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    if (!m_mark)
        return;
    if (m_mark->isUnplayed)
        paintUnplayed(*painter, m_mark->move);
    // The badge grows with the board, so that it has about the same size on the screen in every game.
    const QRectF board = m_board.sceneRect();
    const qreal radius = std::clamp(board.height() / 36, 15.0, 42.0);
    const QRectF cell = m_board.cellRect(m_mark->move.to);
    const qreal reach = std::max(0.36 * cell.width(), 1.15 * radius);
    const QPointF centre(std::min(cell.center().x() + reach, board.right() - radius),
                         std::max(cell.center().y() - reach, board.top() + radius));
    if (m_mark->style)
        m_mark->style->paint(*painter, centre, radius);
    else
        paintCross(*painter,
                   QRectF(centre, centre).adjusted(-1.5 * radius, -1.5 * radius, 1.5 * radius, 1.5 * radius));
}

void MoveMarker::paintUnplayed(QPainter& painter, Move move) const {
    const QPointF target = m_board.cellRect(move.to).center();
    if (move.from != noCell) {
        // Grey, because a red arrow is a threat and a blue one is the better move.
        paintBoldArrow(painter, m_board.cellRect(move.from).center(), target, QColor(0x5a5f68));
        return;
    }
    painter.save();
    painter.translate(target);
    painter.setOpacity(0.55);
    m_board.paintPiece(painter, Piece::one(m_board.snapshot().diagram.toMove));
    painter.restore();
}

std::vector<Markup> markupOf(const std::vector<int>& cells) {
    std::vector<Markup> markup;
    markup.reserve(cells.size());
    for (const int cell : cells)
        markup.push_back({Markup::Kind::Square, cell});
    return markup;
}

} // namespace sanban::ui
