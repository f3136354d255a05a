#include "ui/board/board_scene.h"

#include "ui/board/overlay_painting.h"

#include <QPainter>

#include <algorithm>

namespace sanban::ui {

BoardScene::BoardScene() {
    setItemIndexMethod(NoIndex);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, &BoardScene::placeItems);
    connect(&m_animation, &QVariantAnimation::finished, this, &BoardScene::placeItems);
    connect(&m_ending, &EndingAnimation::advanced, this, &BoardScene::placeItems);
}

void BoardScene::show(Snapshot snapshot, bool animated) {
    m_animation.stop();
    m_ending.clear();
    m_before = std::exchange(m_snapshot, std::move(snapshot)).diagram;
    while (m_items.size() <= m_snapshot.diagram.cells.size())
        addItem(m_items.emplace_back(new PieceItem(*this)));
    if (animated && m_snapshot.last && m_before.cellCount() == m_snapshot.diagram.cellCount()) {
        m_animation.setDuration(animationMilliseconds());
        m_animation.start();
    }
    placeItems();
}

void BoardScene::setOverlay(Overlay overlay) {
    m_overlay = std::move(overlay);
    placeItems();
}

void BoardScene::setSwitches(const QStringList& switchedOn) {
    const bool wasTurned = isOn(switches::turned);
    if (std::exchange(m_switches, switchedOn) == switchedOn)
        return;
    // The other switches only draw under or over the pieces, so the cached pictures still hold.
    if (isOn(switches::turned) != wasTurned)
        repaintAll();
    else
        update();
}

void BoardScene::setNearSide(Side side) {
    if (std::exchange(m_nearSide, side) != side)
        repaintAll();
}

bool BoardScene::isNear(Side side) const {
    const bool isUpsideDown =
        m_orientation == Symmetry::MirrorTopBottom || m_orientation == Symmetry::RotateHalf;
    return (side == m_nearSide) != (isOn(switches::turned) != isUpsideDown);
}

void BoardScene::setOrientation(Symmetry orientation) {
    if (std::exchange(m_orientation, orientation) != orientation)
        repaintAll();
}

void BoardScene::setMarkup(std::vector<Markup> markup) {
    m_snapshot.markup = std::move(markup);
    update();
}

void BoardScene::showEnding(const Ending& ending, bool animated) {
    if (!animated)
        m_animation.stop();
    const int wait = isMoving() ? m_animation.duration() - m_animation.currentTime() : 0;
    m_ending.start(ending, wait, finaleMilliseconds(ending.outcome));
    if (!animated)
        m_ending.skip();
}

void BoardScene::repaintAll() {
    m_board = {};
    for (PieceItem* item : m_items)
        item->update();
    placeItems();
}

QImage BoardScene::toImage(int longerSide) {
    const Overlay overlay = m_overlay;
    m_animation.stop();
    m_ending.skip();
    setOverlay({});
    QImage image(sceneRect().size().scaled(longerSide, longerSide, Qt::KeepAspectRatio).toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    render(&painter);
    setOverlay(overlay);
    return image;
}

QPicture BoardScene::recordBoard() const {
    QPicture picture;
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBoard(painter);
    painter.end();
    return picture;
}

QPixmap BoardScene::iconOf(Piece piece, int side) const {
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(side / (1.1 * unit), side / (1.1 * unit));
    paintIcon(painter, piece);
    return pixmap;
}

std::vector<QLineF> BoardScene::rowsAmong(const std::vector<int>& cells, int through) const {
    const int columns = m_snapshot.diagram.columns;
    std::vector<QLineF> rows;
    for (const QPoint direction : {QPoint(1, 0), QPoint(0, 1), QPoint(1, 1), QPoint(-1, 1)}) {
        std::vector<int> row{through};
        for (const int cell : cells) {
            const QPoint offset(cell % columns - through % columns, cell / columns - through / columns);
            if (cell != through && offset.x() * direction.y() == offset.y() * direction.x())
                row.push_back(cell);
        }
        if (const auto [first, last] = std::ranges::minmax(row); row.size() > 2)
            rows.emplace_back(cellRect(first).center(), cellRect(last).center());
    }
    return rows;
}

int BoardScene::cellAt(QPointF point) const {
    for (int cell = 0; cell < m_snapshot.diagram.cellCount(); ++cell) {
        if (cellRect(cell).contains(point))
            return cell;
    }
    return noCell;
}

bool BoardScene::isChoice(Move move) const {
    return std::ranges::count(m_snapshot.choices, move) > 0;
}

void BoardScene::placeItems() {
    if (m_items.empty())
        return;
    const Diagram& diagram = m_snapshot.diagram;
    for (int cell = 0; cell < diagram.cellCount(); ++cell)
        itemAt(cell).rest(cellRect(cell), diagram.cells[cell]);
    spareItem().rest(cellRect(0), {});
    if (isMoving() && m_snapshot.last)
        stage(m_before, *m_snapshot.last, m_animation.currentValue().toReal());
    else if (finaleProgress() < 1)
        stageFinale(finaleProgress());
    stageOverlay();
    update();
}

void BoardScene::stageOverlay() {
    const std::vector<Piece>& cells = m_snapshot.diagram.cells;
    // A piece that is lifted from its cell leaves a trace there, unless more of its kind remain.
    const auto lift = [&](int cell) { itemAt(cell).setOpacity(cells[cell].count > 1 ? 1 : 0.25); };
    if (m_overlay.dragged && m_overlay.selected != noCell)
        lift(m_overlay.selected);
    if (m_overlay.losing && m_overlay.losing->move.from >= 0) {
        const Move move = m_overlay.losing->move;
        lift(move.from);
        itemAt(move.to).setPiece(cells[move.from]);
    }
    if (const int shaken = m_overlay.selected != noCell ? m_overlay.selected : m_overlay.refused;
        shaken != noCell)
        itemAt(shaken).moveBy(m_overlay.shake, 0);
}

void BoardScene::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    paintCachedBoard(*painter);
    painter->save();
    paintUnderPieces(*painter);
    paintMarksUnderPieces(*painter, *this);
    painter->restore();
}

/// The board is by far the costliest thing to paint, and changes only with its size and the way it is turned.
void BoardScene::paintCachedBoard(QPainter& painter) {
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QRectF place = painter.worldTransform().mapRect(sceneRect());
    const QSize pixels = (place.size() * ratio).toSize();
    if (pixels.isEmpty())
        return;
    if (m_board.size() != pixels) {
        m_board = QPixmap(pixels);
        m_board.fill(Qt::transparent);
        QPainter boardPainter(&m_board);
        boardPainter.setRenderHint(QPainter::Antialiasing);
        boardPainter.scale(pixels.width() / width(), pixels.height() / height());
        boardPainter.translate(-sceneRect().topLeft());
        paintBoard(boardPainter);
    }
    m_board.setDevicePixelRatio(ratio);
    painter.save();
    painter.setWorldTransform({});
    painter.drawPixmap(QPointF((place.topLeft() * ratio).toPoint()) / ratio, m_board);
    painter.restore();
}

void BoardScene::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    painter->save();
    paintGhost(*painter, *this);
    paintOverPieces(*painter);
    paintMarksOverPieces(*painter, *this);
    m_ending.paintCelebration(*painter, sceneRect());
    painter->restore();
}

} // namespace sanban::ui
