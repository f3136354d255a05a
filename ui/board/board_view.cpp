#include "ui/board/board_view.h"

#include "ui/board/board_accessibility.h"
#include "ui/common/screen_reader.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>

namespace sanban::ui {

BoardView::BoardView(const Presentation& presentation, const Diagram& diagram, QWidget* parent)
    : QGraphicsView(parent), m_presentation(presentation), m_scene(presentation.createScene(diagram)),
      m_bubble(new Notice(this)), m_cursor(diagram.rows / 2 * diagram.columns + diagram.columns / 2) {
    installBoardAccessibility();
    m_scene->show({diagram});
    setScene(m_scene.get());
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(300, 300);
    // Dropped files are for the window.
    setAcceptDrops(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
    m_blameTimer.setSingleShot(true);
    m_blameTimer.setInterval(3500);
    connect(&m_blameTimer, &QTimer::timeout, this, &BoardView::clearRefusal);
}

BoardView::~BoardView() {
    setScene(nullptr);
}

QRect BoardView::cellRect(int cell) const {
    return mapFromScene(m_scene->cellRect(cell)).boundingRect();
}

QString BoardView::cellDescription(int cell) const {
    return m_presentation.describeCell(m_scene->snapshot(), cell);
}

void BoardView::showSnapshot(Snapshot snapshot, bool animated) {
    m_overlay = {.pointed = m_overlay.pointed, .cursor = m_overlay.cursor};
    m_aimed = noCell;
    m_pressedAt.reset();
    m_bubble->clear();
    // A dragged piece is already where it belongs.
    m_scene->show(std::move(snapshot), animated && !m_isDropping);
    pointAt(m_overlay.pointed);
}

void BoardView::setBrush(Piece brush) {
    m_brush = brush;
    pointAt(m_overlay.pointed);
}

void BoardView::showCandidates(std::vector<Move> candidates) {
    m_overlay.candidates = std::move(candidates);
    redraw();
}

void BoardView::showLine(std::vector<Move> line) {
    m_overlay.line = std::move(line);
    redraw();
}

void BoardView::showHint(std::optional<Move> hint) {
    m_overlay.hint = hint;
    redraw();
}

void BoardView::showScores(std::vector<RankedMove> scores) {
    m_overlay.scores = std::move(scores);
    redraw();
}

void BoardView::showRefusal(const QString& why, std::vector<int> blamed) {
    const QRect anchor = m_actedOn == noCell ? QRect(width() / 2, 0, 0, 0) : cellRect(m_actedOn);

    QRect place({}, m_bubble->sizeFor(why, width()));
    place.moveLeft(
        std::clamp(anchor.center().x() - place.width() / 2, 0, std::max(0, width() - place.width())));
    // Above or below all the marked cells, so that it hides none of them.
    QRect marked = anchor;
    for (const int cell : blamed)
        marked |= cellRect(cell);
    place.moveTop(marked.top() >= place.height() ? marked.top() - place.height()
                                                 : std::min(marked.bottom() + 4, height() - place.height()));
    m_bubble->setGeometry(place);
    m_bubble->say(why, Notice::Tone::Warning);
    if (m_actedOn != noCell)
        blamed.push_back(m_actedOn);
    m_actedOn = noCell;
    m_overlay.blamed = std::move(blamed);
    m_blameTimer.start();
    redraw();
    announce(why);
}

void BoardView::clearRefusal() {
    m_overlay.blamed.clear();
    m_bubble->clear();
    redraw();
}

void BoardView::announce(const QString& text) {
    m_announcement = text;
    tellScreenReader(*this, text);
}

void BoardView::activate(int cell, Qt::MouseButton button) {
    m_actedOn = cell;
    if (m_brush) {
        emit cellEdited(cell, button);
    } else if (canPickUp(cell)) {
        m_overlay.selected = m_overlay.selected == cell ? noCell : cell;
        clearRefusal();
        if (m_overlay.selected != noCell)
            announce(tr("Chosen: %1").arg(cellDescription(cell)));
    } else {
        moveTo(cell == noCell ? m_scene->snapshot().diagram.cellCount() : cell);
    }
    m_actedOn = noCell;
}

void BoardView::moveTo(int cell) {
    const Move move{m_overlay.selected, cell};
    // A puzzle may turn down a legal move, and the next try then starts with an empty hand.
    if (std::ranges::count(m_scene->snapshot().choices, move) > 0) {
        m_overlay.selected = noCell;
        redraw();
    }
    emit moveWanted(move);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fitInView(m_scene->sceneRect(), Qt::KeepAspectRatio);
    m_bubble->clear();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    m_wasPressed = true;
    if (event->button() != Qt::LeftButton && !m_brush)
        return;
    const int cell = cellAt(*event);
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
    if (canPickUp(cell)) {
        m_pressedAt = event->pos();
        // It stays in the hand, in case this press starts a drag.
        m_wasSelected = std::exchange(m_overlay.selected, noCell) == cell;
    }
    activate(cell, event->button());
}

/// The second click of a double click would only be refused, on the piece that the first one put down.
void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    // The first click was on the button that brought up this board.
    if (!m_wasPressed)
        return;
    const int cell = cellAt(*event);
    const auto last = m_scene->snapshot().last;
    if (!last || last->to != cell || !m_scene->snapshot().diagram.cells[cell] || m_overlay.selected != noCell)
        mousePressEvent(event);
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
    }
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    pointAt(m_aimed);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
        return moveCursor({-1, 0});
    case Qt::Key_Right:
        return moveCursor({1, 0});
    case Qt::Key_Up:
        return moveCursor({0, -1});
    case Qt::Key_Down:
        return moveCursor({0, 1});
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        setCursorCell(m_cursor, true);
        if (!event->isAutoRepeat())
            activate(m_cursor);
        return;
    case Qt::Key_Escape:
        m_overlay.selected = noCell;
        m_pressedAt.reset();
        m_overlay.dragged.reset();
        return redraw();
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
