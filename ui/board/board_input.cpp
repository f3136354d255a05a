// The half of BoardView that turns mouse, touch and keys into moves. board_view.cpp has what it shows.

#include "ui/board/board_accessibility.h"
#include "ui/board/board_view.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>

namespace sanban::ui {
namespace {

bool isPlayKey(int key) {
    return key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

void BoardView::activate(int cell, Qt::MouseButton button) {
    m_actedOn = cell;
    showLosingMove(std::nullopt);
    if (m_brush) {
        emit cellEdited(cell, button);
    } else if (canPickUp(cell)) {
        pickUp(cell);
    } else {
        moveTo(cell == noCell ? m_scene->snapshot().diagram.cellCount() : cell);
    }
    m_actedOn = noCell;
}

void BoardView::pickUp(int cell) {
    if (!hasMoveFrom(cell)) {
        m_overlay.selected = noCell;
        showRefusal(tr("That piece has nowhere to go."), {});
        emit blockedPiecePicked(cell);
        return;
    }
    // After a refused move a person starts again from the piece, and does not mean to put it down.
    const bool putsDown = !std::exchange(m_wasRefused, false) && m_overlay.selected == cell;
    m_overlay.selected = putsDown ? noCell : cell;
    clearRefusal();
    if (m_overlay.selected != noCell)
        announce(tr("Chosen: %1").arg(cellDescription(cell)));
}

void BoardView::moveTo(int cell) {
    const Move move{m_overlay.selected, cell};
    // A puzzle may turn down a legal move, and the next try then starts with an empty hand.
    m_wasRefused = std::ranges::count(m_scene->snapshot().choices, move) == 0;
    if (!m_wasRefused) {
        m_overlay.selected = noCell;
        clearRefusal();
    }
    emit moveWanted(move);
}

/// Watches the whole program while an ending plays.
bool BoardView::eventFilter(QObject* watched, QEvent* event) {
    const bool isClick = event->type() == QEvent::MouseButtonPress;
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const bool skips = (watched->isWidgetType() && (isClick || (key != nullptr && !key->isAutoRepeat()))) ||
                       event->type() == QEvent::Shortcut;
    if (!skips || !m_scene->endingAnimation().isRunning())
        return QGraphicsView::eventFilter(watched, event);
    // On the board, skipping is all that it does: a move would only be refused.
    const bool isForBoard =
        watched == viewport() || (watched == this && key != nullptr && isPlayKey(key->key()));
    m_scene->endingAnimation().skip();
    return isForBoard;
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const int cell = cellAt(*event);
    m_pressedCell = cell;
    if (event->button() != Qt::LeftButton && !m_brush)
        return;
    setCursorCell(cell == noCell ? m_cursor : cell, false);
    const Snapshot& snapshot = m_scene->snapshot();
    const bool needsAim = event->deviceType() == QInputDevice::DeviceType::TouchScreen &&
                          m_scene->gesture() == BoardScene::Gesture::AimAndPlace && cell != noCell &&
                          !snapshot.diagram.cells[cell] && (m_brush || !snapshot.choices.empty());
    if (needsAim && std::exchange(m_aimed, cell) != cell) {
        m_overlay.cursor = cell;
        pointAt(cell);
        return;
    }
    if (picksUpPiece(*event)) {
        m_pressedAt = event->pos();
        // It stays in the hand, in case this press starts a drag.
        m_wasSelected = std::exchange(m_overlay.selected, noCell) == cell && !m_wasRefused;
    }
    activate(cell, event->button());
}

/// A double click on a cell counts as one click. Its second half would put down the piece that the first
/// picked up, or be refused on the piece that the first put down.
void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    // The first click was on the button that brought up this board.
    if (!m_pressedCell)
        return;
    const int cell = cellAt(*event);
    const bool confirmsAim = cell != noCell && cell == m_aimed;
    const bool addsToHand = m_brush && m_scene->snapshot().diagram.isHand(cell);
    // A quick reply has come between the two clicks, so the second begins the next move.
    const bool startsNextMove = canPickUp(cell) && cell != m_overlay.selected && hasMoveFrom(cell);
    if (cell != m_pressedCell || confirmsAim || addsToHand || startsNextMove) {
        mousePressEvent(event);
    } else if (cell != noCell && cell == m_overlay.selected && event->button() == Qt::LeftButton) {
        // It may still start a drag.
        m_pressedAt = event->pos();
        m_wasSelected = false;
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressedAt && (m_overlay.dragged ||
                        (event->pos() - *m_pressedAt).manhattanLength() >= QApplication::startDragDistance()))
        m_overlay.dragged = mapToScene(event->pos());
    if (const int cell = cellAt(*event); cell != m_overlay.pointed || m_overlay.dragged)
        pointAt(cell);
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !std::exchange(m_pressedAt, std::nullopt))
        return;
    const bool wasDragged = std::exchange(m_overlay.dragged, std::nullopt).has_value();
    const int cell = cellAt(*event);
    if (!wasDragged && m_wasSelected)
        m_overlay.selected = noCell;
    redraw();
    if (wasDragged && cell != m_overlay.selected && cell != noCell) {
        m_actedOn = cell;
        m_isDropping = true;
        moveTo(cell);
        m_isDropping = false;
        m_actedOn = noCell;
    }
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    pointAt(m_aimed);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (isPlayKey(event->key())) {
        setCursorCell(m_cursor, true);
        if (!event->isAutoRepeat())
            activate(m_cursor);
        return;
    }
    switch (event->key()) {
    case Qt::Key_Left:
        return moveCursor({-1, 0});
    case Qt::Key_Right:
        return moveCursor({1, 0});
    case Qt::Key_Up:
        return moveCursor({0, -1});
    case Qt::Key_Down:
        return moveCursor({0, 1});
    case Qt::Key_Escape:
        m_overlay.selected = noCell;
        m_pressedAt.reset();
        m_overlay.dragged.reset();
        return clearRefusal();
    default:
        event->ignore();
    }
}

void BoardView::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        setCursorCell(m_cursor, true);
}

void BoardView::focusOutEvent(QFocusEvent* event) {
    // A menu acts on the cursor's cell, so the cursor stays in sight.
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::MenuBarFocusReason) {
        m_overlay.cursor = noCell;
        redraw();
    }
}

bool BoardView::picksUpPiece(const QMouseEvent& press) const {
    const int cell = cellAt(press);
    return canPickUp(cell) && hasMoveFrom(cell);
}

int BoardView::cellAt(const QMouseEvent& event) const {
    return m_scene->cellAt(viewportTransform().inverted().map(event.position()));
}

bool BoardView::canPickUp(int cell) const {
    const Snapshot& snapshot = m_scene->snapshot();
    if (m_scene->gesture() != BoardScene::Gesture::Carry || cell == noCell || snapshot.choices.empty())
        return false;
    const Piece piece = snapshot.diagram.cells[cell];
    return piece && piece.owner == snapshot.diagram.toMove;
}

bool BoardView::hasMoveFrom(int cell) const {
    return std::ranges::count(m_scene->snapshot().choices, cell, &Move::from) > 0;
}

/// By where cells lie on the screen, so that it also reaches the hands and works on a board turned round.
void BoardView::moveCursor(QPointF direction) {
    const QPointF from = m_scene->cellRect(m_cursor).center();
    int nearest = m_cursor;
    qreal leastCost = std::numeric_limits<qreal>::max();
    for (int cell = 0; cell < m_scene->snapshot().diagram.cellCount(); ++cell) {
        const QPointF offset = m_scene->cellRect(cell).center() - from;
        const qreal ahead = QPointF::dotProduct(offset, direction);
        const qreal aside = (offset - ahead * direction).manhattanLength();
        if (ahead > aside / 2 + 1 && ahead + 3 * aside < leastCost) {
            leastCost = ahead + 3 * aside;
            nearest = cell;
        }
    }
    setCursorCell(nearest, true);
}

void BoardView::setCursorCell(int cell, bool shown) {
    m_overlay.cursor = shown ? cell : noCell;
    if (std::exchange(m_cursor, cell) != cell) {
        m_announcement.clear();
        announceCursor(*this);
    }
    pointAt(cell);
}

void BoardView::pointAt(int cell) {
    const Snapshot& snapshot = m_scene->snapshot();
    const bool isChoice = cell != noCell && std::ranges::count(snapshot.choices, Move::at(cell)) > 0;
    m_overlay.pointed = cell;
    m_overlay.ghost = m_brush.value_or(isChoice ? Piece::one(snapshot.diagram.toMove) : Piece());
    redraw();
}

} // namespace sanban::ui
