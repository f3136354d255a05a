#include "ui/dobutsu/scene.h"

#include "ui/board/painting.h"
#include "ui/dobutsu/animals.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <set>

namespace sanban::dobutsu {
namespace {

constexpr qreal handSize = 68;
constexpr qreal handGap = 26;
constexpr qreal rim = 26;
constexpr QSizeF boardSize = QSizeF(columns, rows) * ui::BoardScene::unit;

QColor colourOf(Side side) {
    return side == Side::First ? QColor(0xd9482f) : QColor(0x2f6fb7);
}

QColor tintOf(Side side) {
    return side == Side::First ? QColor(0xfbd9c6) : QColor(0xd0e4f7);
}

/// Like a shogi piece, it points the way that it moves.
QPainterPath tileShape() {
    QPainterPath tile({-44, -32});
    tile.quadTo(-44, -40, -36, -41.5);
    tile.quadTo(0, -51, 36, -41.5);
    tile.quadTo(44, -40, 44, -32);
    tile.lineTo(44, 35);
    tile.quadTo(44, 44, 35, 44);
    tile.lineTo(-35, 44);
    tile.quadTo(-44, 44, -44, 35);
    tile.closeSubpath();
    return tile;
}

QRectF inset(const QRectF& rect, qreal by) {
    return rect.adjusted(by, by, -by, -by);
}

} // namespace

QString estimateText(const Score& score) {
    return "≈" + QString::asprintf("%+.1f", score.value / 100.0);
}

Scene::Scene() {
    const qreal side = handGap + handSize + 12;
    setSceneRect(QRectF({}, boardSize).adjusted(-side, -rim, side, rim));
}

QRectF Scene::cellRect(int cell) const {
    if (cell < squareCount) {
        const bool isMirrored =
            orientation() == Symmetry::MirrorLeftRight || orientation() == Symmetry::MirrorTopBottom;
        const int upright =
            isMirrored ? transformedCell(cell, Symmetry::MirrorLeftRight, columns, rows) : cell;
        const int shown = isNear(Side::First) ? upright : squareCount - 1 - upright;
        return {QPointF(QPoint(shown % columns, shown / columns)) * unit, QSizeF(unit, unit)};
    }
    const qreal fromEnd = (cell - squareCount) % handKinds * (handSize + 4);
    if (isNear(bothSides[(cell - squareCount) / handKinds]))
        return {boardSize.width() + handGap, boardSize.height() - handSize - fromEnd, handSize, handSize};
    return {-handGap - handSize, fromEnd, handSize, handSize};
}

void Scene::paintPiece(QPainter& painter, Piece piece) const {
    const auto kind = static_cast<Kind>(piece.kind);
    const QPainterPath tile = QTransform().rotate(isNear(piece.owner) ? 0 : 180).map(tileShape());
    painter.fillPath(tile.translated(1, 3.5), QColor(60, 40, 10, 70));
    painter.fillPath(tile, QColor(0xfffbf0));
    painter.strokePath(tile, QPen(colourOf(piece.owner), 2.6));
    painter.save();
    painter.rotate(isNear(piece.owner) ? 0 : 180);
    for (const int ahead : {-1, 0, 1}) {
        for (const int sideways : {-1, 0, 1}) {
            const qreal y = ahead > 0 ? (sideways == 0 ? -38.5 : -33.5) : -ahead * 36.5;
            if (steps(kind, sideways, ahead))
                ui::paintDot(painter, {sideways * 36.5, y}, 3.7, colourOf(piece.owner));
        }
    }
    paintAnimal(painter, kind);
    painter.restore();
}

/// The animal stands upright. As in shogi's own symbols, the first side's tile is solid and the second's is
/// only outlined, and each points the way that it does on the board.
void Scene::paintIcon(QPainter& painter, Piece piece) const {
    const qreal ahead = isNear(piece.owner) ? -1 : 1;
    const QPolygonF tile(
        {{0, ahead * 49}, {39, ahead * 29}, {46, ahead * -46}, {-46, ahead * -46}, {-39, ahead * 29}});
    painter.save();
    painter.setPen(QPen(colourOf(piece.owner), 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(piece.owner == Side::First ? colourOf(piece.owner) : QColor(0xeaf4ff));
    painter.drawPolygon(tile);
    painter.translate(0, ahead * -6);
    if (piece.owner == Side::First)
        ui::paintDot(painter, {}, 35, QColor(0xfff3e2));
    painter.scale(1.1, 1.1);
    paintAnimal(painter, static_cast<Kind>(piece.kind));
    painter.restore();
}

void Scene::paintBoard(QPainter& painter) const {
    QLinearGradient lawn(sceneRect().topLeft(), sceneRect().bottomRight());
    lawn.setStops({{0, QColor(0xbfdf94)}, {1, QColor(0x9ccb7a)}});
    ui::paintSlab(painter, sceneRect(), 18, lawn);
    ui::paintSlab(painter, inset(QRectF({}, boardSize), -4), 12, QColor(0xb98d55));
    const QColor ink(0x2f4d1f);
    for (int square = 0; square < squareCount; ++square) {
        const QRectF rect = cellRect(square);
        QColor ground(0xf6e8c4);
        for (const Side side : bothSides)
            ground = isFarRow(square, opponent(side)) ? tintOf(side) : ground;
        ui::paintSlab(painter, inset(rect, 1.5), 8, ground);
        if (rect.top() == 0)
            ui::paintText(painter, {rect.center().x(), -15}, QChar('A' + square % columns), 13, ink);
        if (rect.left() == 0)
            ui::paintText(painter, {-12.5, rect.center().y()}, QString::number(1 + square / columns), 13,
                          ink);
    }
    for (const Side side : bothSides) {
        const QRectF tray = cellRect(handCell(side, 0)) | cellRect(handCell(side, handKinds - 1));
        ui::paintSlab(painter, inset(tray, -4), 12, colourOf(side).lighter(125));
        ui::paintSlab(painter, inset(tray, -2), 10, tintOf(side));
        // Faint animals show where a caught one will go.
        for (int kind = 0; kind < handKinds; ++kind) {
            painter.save();
            painter.translate(cellRect(handCell(side, kind)).center());
            painter.rotate(isNear(side) ? 0 : 180);
            painter.scale(0.6, 0.6);
            painter.setOpacity(0.1);
            paintAnimal(painter, static_cast<Kind>(kind));
            painter.restore();
        }
    }
}

void Scene::paintUnderPieces(QPainter& painter) const {
    if (const auto last = snapshot().last) {
        for (const int cell : {last->from, last->to})
            ui::paintSlab(painter, inset(cellRect(cell), 1.5), 8,
                          QColor(255, 196, 40, cell == last->to ? 190 : 90));
    }
}

void Scene::paintOverPieces(QPainter& painter) const {
    const auto frame = [&](int cell, const QColor& colour, Qt::PenStyle style) {
        painter.setPen(QPen(colour, 4, style, Qt::RoundCap));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(inset(cellRect(cell), 3), 9, 9);
    };
    const Diagram& diagram = snapshot().diagram;
    const int selected = overlay().selected;
    const QColor lit(0x1b8a3c);
    for (int cell = 0; cell < cellCount; ++cell) {
        const QRectF rect = cellRect(cell);
        if (cell == selected)
            frame(cell, lit, Qt::SolidLine);
        if (isChoice({selected, cell})) {
            ui::paintSlab(painter, inset(rect, 3), 9, QColor(70, 200, 100, 55));
            frame(cell, lit, Qt::DotLine);
        }
        if (const Piece piece = diagram.cells[cell]; piece.count > 1)
            ui::paintBadge(painter, rect.topRight() + QPointF(-9, 10), QString::number(piece.count), 15,
                           colourOf(piece.owner), true);
    }
    for (const int cell : snapshot().notes.decisive)
        frame(cell, ui::hintColour, Qt::SolidLine);
    for (const Mark& mark : snapshot().notes.endangered) {
        if (isOn(ui::switches::danger) && !isMoving() && !ending() && !overlay().losing)
            paintAttacks(painter, mark.cell);
    }
    paintScores(painter);
    if (!isMoving())
        paintEnding(painter);
}

void Scene::paintAttacks(QPainter& painter, int lion) const {
    const std::vector<Piece>& cells = snapshot().diagram.cells;
    for (int square = 0; square < squareCount; ++square) {
        const Piece piece = cells[square];
        if (piece && piece.owner != cells[lion].owner &&
            (reach(static_cast<Kind>(piece.kind), piece.owner, square) >> lion & 1) != 0)
            ui::paintBoldArrow(painter, cellRect(square).center(), cellRect(lion).center(),
                               ui::warningColour);
    }
    ui::paintBadge(painter, cellRect(lion).topRight() + QPointF(-15, 17), " ! ", 20, ui::warningColour, true);
}

std::optional<int> Scene::lionOf(Side side) const {
    const std::vector<Piece>& cells = snapshot().diagram.cells;
    const auto found = std::ranges::find(cells, Piece::one(side, Lion));
    return found == cells.end() ? std::nullopt : std::optional<int>(found - cells.begin());
}

QRectF Scene::netRect(Side catcher) const {
    const qreal fromEnd = handKinds * (handSize + 4) + 62;
    QRectF rect(0, 0, unit, unit);
    rect.moveCenter({cellRect(handCell(catcher, 0)).center().x(),
                     isNear(catcher) ? boardSize.height() - fromEnd : fromEnd});
    return rect;
}

/// A net drops on the caught lion, which struggles, and then a crown drops on the winner's lion.
void Scene::paintEnding(QPainter& painter) const {
    const qreal time = finaleProgress();
    const QEasingCurve bounce(QEasingCurve::OutBounce);
    const std::optional<ui::Ending>& shown = ending();
    for (const Side side : bothSides) {
        const auto lion = lionOf(side);
        if (!lion)
            continue;
        // In the editor a lion may be missing too, but there no move has been made.
        if (snapshot().last && !lionOf(opponent(side))) {
            const qreal struggle = ui::progressBetween(0.3, 0.9, time);
            painter.save();
            painter.translate(netRect(side).center());
            ui::paintDot(painter, {}, 44, QColor(255, 255, 255, 150));
            painter.rotate(14 * (1 - struggle) * std::sin(22 * struggle));
            paintCaughtLion(painter, bounce.valueForProgress(ui::progressBetween(0, 0.45, time)));
            painter.restore();
        }
        if (const qreal dropped = ui::progressBetween(0.5, 1, time);
            shown && shown->outcome.winner() == side && dropped > 0) {
            painter.save();
            painter.translate(cellRect(*lion).center());
            painter.rotate(isNear(side) ? 0 : 180);
            painter.translate(0, -20 - 50 * (1 - bounce.valueForProgress(dropped)));
            painter.setOpacity(std::min(1.0, 4 * dropped));
            painter.scale(1.2, 1.2);
            paintCrown(painter);
            painter.restore();
        }
    }
}

/// On the destinations of the chosen piece or, until one is chosen, the best of each piece on the piece
/// itself.
void Scene::paintScores(QPainter& painter) const {
    const int selected = overlay().selected;
    std::set<int> marked;
    for (const auto& [move, score, line] : overlay().scores) {
        const int cell = selected == noCell ? move.from : move.to;
        if ((selected != noCell && move.from != selected) || !marked.insert(cell).second)
            continue;
        const auto badge = [&](const QString& text, QRgb colour, bool exact) {
            ui::paintBadge(painter, {cellRect(cell).center().x(), cellRect(cell).bottom() - 13}, text, 13,
                           QColor(colour), exact);
        };
        if (score.verdict == Verdict::Win)
            badge(tr("Win %1").arg(score.plies.value_or(0)), 0x1b7a35, true);
        else if (score.verdict == Verdict::Loss)
            badge(tr("Loss %1").arg(score.plies.value_or(0)), 0xb3261e, true);
        else if (score.verdict == Verdict::Draw)
            badge(tr("Draw"), 0x555b63, true);
        else
            badge(estimateText(score), 0x3a3f45, false);
    }
}

/// The piece slides, a caught one flies to the hand or the net, and a chick turns over into a hen.
void Scene::stage(const Diagram& before, Move move, qreal time) {
    const qreal slid = std::min(1.0, time / 0.55);
    const qreal afterwards = std::max(0.0, (time - 0.4) / 0.6);
    const Piece mover = before.cells[move.from];
    ui::PieceItem& item = itemAt(move.to);
    carry(item, cellRect(move.from), cellRect(move.to), slid);
    item.setZValue(2);
    if (mover.kind != snapshot().diagram.cells[move.to].kind) {
        if (afterwards < 0.5)
            item.setPiece(mover);
        item.setTransform(QTransform::fromScale(std::max(0.05, std::abs(1 - 2 * afterwards)), 1));
    }
    const Piece caught = before.cells[move.to];
    spareItem().rest(cellRect(move.to), caught);
    if (!caught)
        return;
    if (caught.kind == Lion) {
        carry(spareItem(), cellRect(move.to), netRect(mover.owner), afterwards);
        spareItem().setRotation(isNear(caught.owner) ? 0 : 180 * afterwards);
        return;
    }
    const int hand = handCell(mover.owner, caught.kind == Hen ? Chick : caught.kind);
    itemAt(hand).setPiece(before.cells[hand]);
    carry(spareItem(), cellRect(move.to), cellRect(hand), afterwards);
    spareItem().setRotation(180 * afterwards);
}

void Scene::carry(ui::PieceItem& item, const QRectF& from, const QRectF& to, qreal share) const {
    const qreal eased = QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(share);
    item.setPos(QLineF(from.center(), to.center()).pointAt(eased));
    item.setScale(std::lerp(from.width(), to.width(), eased) / unit);
}

} // namespace sanban::dobutsu
