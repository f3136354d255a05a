#include "ui/othello/scene.h"

#include "core/othello/position.h"
#include "ui/board/painting.h"

#include <QPainter>

#include <algorithm>

namespace sanban::othello {
namespace {

constexpr int size = 8;
constexpr qreal frame = 38;
constexpr qreal discRadius = 41;
constexpr QColor lineColour(0x0c, 0x44, 0x2b);

// The steps of the count, as shares of its whole time. The discs leave the board, come back sorted one by
// one, rest, and at last make way for the final position again.
constexpr qreal sweepStart = 0.08;
constexpr qreal countStart = 0.16;
constexpr qreal countEnd = 0.72;
constexpr qreal restEnd = 0.9;
constexpr qreal returnStart = 0.95;

} // namespace

QString discsText(const Score& score) {
    if (score.margin)
        return *score.margin == 0 ? QString("0") : QString::asprintf("%+d", *score.margin);
    return QString::asprintf("%+.1f", score.value / 100.0);
}

Scene::Scene() {
    setSceneRect(-frame, -frame, size * unit + 2 * frame, size * unit + 2 * frame);
}

QRectF Scene::cellRect(int cell) const {
    const int shown = transformedCell(cell, orientation(), size, size);
    return {QPointF(QPoint(shown % size, shown / size)) * unit, QSizeF(unit, unit)};
}

void Scene::paintPiece(QPainter& painter, Piece piece) const {
    const bool black = piece.owner == Side::First;
    ui::paintShadow(painter, discRadius);
    ui::paintDot(painter, {0, 2.5}, discRadius, QColor(black ? 0x8c8c88 : 0x55585c));
    QLinearGradient face(-30, -36, 30, 36);
    face.setStops({{0, QColor(black ? 0x45484e : 0xffffff)}, {1, QColor(black ? 0x0b0c0e : 0xdedbd2)}});
    ui::paintDot(painter, {}, discRadius, face);
    painter.setPen(QPen(black ? QColor(255, 255, 255, 22) : QColor(0, 0, 0, 16), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(), discRadius - 7, discRadius - 7);
}

void Scene::paintBoard(QPainter& painter) const {
    const QRectF felt(0, 0, size * unit, size * unit);
    QLinearGradient wood(sceneRect().topLeft(), sceneRect().bottomRight());
    wood.setStops({{0, QColor(0x5a4030)}, {1, QColor(0x38261b)}});
    ui::paintSlab(painter, sceneRect(), 16, wood);
    QRadialGradient green(felt.center(), felt.width() * 0.75);
    green.setStops({{0, QColor(0x2c9562)}, {1, QColor(0x1a7048)}});
    painter.fillRect(felt, green);
    painter.setPen(QPen(lineColour, 2.5));
    for (int line = 0; line <= size; ++line) {
        painter.drawLine(QLineF(line * unit, 0, line * unit, felt.bottom()));
        painter.drawLine(QLineF(0, line * unit, felt.right(), line * unit));
    }
    for (int line = 0; line < size; ++line) {
        const QColor cream(0xeadfc8);
        // This cell lies in both the column and the row that are being named, however the board is turned.
        const QPointF diagonal = cellRect(line * (size + 1)).center();
        const QPointF above(diagonal.x(), -frame / 2 - 1);
        const QPointF beside(-frame / 2, diagonal.y());
        const bool isTransposed = transposes(orientation());
        ui::paintText(painter, isTransposed ? beside : above, QChar('a' + line), 21, cream);
        ui::paintText(painter, isTransposed ? above : beside, QString::number(line + 1), 21, cream);
    }
    for (const qreal x : {2 * unit, 6 * unit}) {
        for (const qreal y : {2 * unit, 6 * unit})
            ui::paintDot(painter, {x, y}, 6, lineColour);
    }
}

void Scene::paintUnderPieces(QPainter& painter) const {
    if (!isOn(dotsSwitch))
        return;
    // The light rim shows on the felt, and the core says whose turn it is.
    const QColor core = ui::sideColours[indexOf(snapshot().diagram.toMove)];
    for (const Move move : snapshot().choices) {
        if (move.isPass())
            continue;
        ui::paintDot(painter, cellRect(move.to).center(), 17, lineColour);
        ui::paintDot(painter, cellRect(move.to).center(), 15, QColor(0xffe066));
        ui::paintDot(painter, cellRect(move.to).center(), 7, core);
    }
}

void Scene::paintOverPieces(QPainter& painter) const {
    const qreal time = finaleProgress();
    const auto score = countedScore();
    if (score && time > sweepStart && time < returnStart)
        return paintCounters(painter, *score);
    if (score && time >= returnStart)
        paintScoreBar(painter, *score);
    if (const auto last = snapshot().last)
        ui::paintDot(painter, cellRect(last->to).center(), 8, QColor(0xe8442e));
    const auto& scores = overlay().scores;
    for (const RankedMove& ranked : scores) {
        if (ranked.move.isPass())
            continue;
        const bool isBest = ranked.score.value == scores.front().score.value;
        ui::paintBadge(painter, cellRect(ranked.move.to).center(), discsText(ranked.score), isBest ? 26 : 22,
                       QColor(isBest ? 0x1558b0 : 0x3a3f45), ranked.score.margin.has_value());
    }
}

/// Discs turn over one after another, outward from the move.
void Scene::stage(const Diagram& before, Move move, qreal time) {
    constexpr qreal turningTime = 0.5;
    constexpr qreal delayForEachSquare = (1 - turningTime) / (size - 2);
    for (int cell = 0; cell < size * size; ++cell) {
        if (!before.cells[cell] || before.cells[cell] == snapshot().diagram.cells[cell])
            continue;
        const int distance =
            std::max(std::abs(cell % size - move.to % size), std::abs(cell / size - move.to / size));
        const qreal turned = std::clamp((time - distance * delayForEachSquare) / turningTime, 0.0, 1.0);
        if (turned < 0.5)
            itemAt(cell).setPiece(before.cells[cell]);
        itemAt(cell).setTransform(QTransform::fromScale(std::max(0.05, std::abs(1 - 2 * turned)), 1));
    }
}

int Scene::finaleMilliseconds(const Outcome& outcome) const {
    return outcome.reason == reason::discs ? 4200 : 0;
}

std::optional<std::array<int, 2>> Scene::countedScore() const {
    const std::optional<ui::Ending>& shown = ending();
    return shown && shown->outcome.reason == reason::discs ? snapshot().notes.score : std::nullopt;
}

/// Both sides count at the same speed, so that the winner is the one who goes on after the other has stopped.
qreal Scene::countOf(Side side, const std::array<int, 2>& score) const {
    const qreal counted =
        std::ranges::max(score) * ui::progressBetween(countStart, countEnd, finaleProgress());
    return std::min<qreal>(counted, score[indexOf(side)]);
}

/// Black fills the board from the top, and White from the bottom.
void Scene::stageFinale(qreal time) {
    const auto score = countedScore();
    if (!score)
        return;
    if (time < countStart || time >= returnStart) {
        const qreal opacity =
            1 - ui::progressBetween(sweepStart, countStart, time) + ui::progressBetween(returnStart, 1, time);
        for (int cell = 0; cell < size * size; ++cell)
            itemAt(cell).setOpacity(opacity);
        return;
    }
    for (const Side side : bothSides) {
        const int discs = snapshot().diagram.piecesOf(side);
        for (int index = 0; index < (*score)[indexOf(side)]; ++index) {
            ui::PieceItem& item = itemAt(side == Side::First ? index : size * size - 1 - index);
            const qreal landed = std::clamp(countOf(side, *score) - index, 0.0, 1.0);
            item.setPiece(Piece::one(side));
            item.setScale(1.4 - 0.4 * landed);
            // The empty squares count for the winner, and are shown as faint discs.
            item.setOpacity(landed * (index < discs ? 1 : 0.4) *
                            (1 - ui::progressBetween(restEnd, returnStart, time)));
        }
    }
}

void Scene::paintCounters(QPainter& painter, const std::array<int, 2>& score) const {
    const qreal time = finaleProgress();
    painter.save();
    painter.setOpacity(ui::progressBetween(sweepStart, countStart, time) -
                       ui::progressBetween(restEnd, returnStart, time));
    for (const Side side : bothSides) {
        const QRectF plate(side == Side::First ? 175 : 415, 330, 210, 140);
        const bool hasWon = time >= countEnd && score[indexOf(side)] > score[indexOf(opponent(side))];
        ui::paintSlab(painter, plate.adjusted(-9, -9, 9, 9), 43, hasWon ? ui::goldColour : QColor(0xb08a55));
        ui::paintSlab(painter, plate, 34, ui::sideColours[indexOf(side)]);
        ui::paintText(painter, plate.center(), QString::number(static_cast<int>(countOf(side, score))), 104,
                      ui::sideColours[indexOf(opponent(side))]);
        if (hasWon)
            ui::paintStar(painter, {plate.center().x(), plate.top() - 22}, 46, ui::goldColour);
    }
    painter.restore();
}

/// In the frame under the board, where it hides no disc.
void Scene::paintScoreBar(QPainter& painter, const std::array<int, 2>& score) const {
    const QRectF bar(0, size * unit + 5, size * unit, frame - 10);
    // A side with few discs or none still needs room for its number.
    const qreal blackWidth = std::clamp(bar.width() * score[0] / (size * size), 56.0, bar.width() - 56);
    ui::paintSlab(painter, bar.adjusted(-2, -2, 2, 2), 10, QColor(0xb08a55));
    ui::paintSlab(painter, bar, 8, ui::sideColours[1]);
    ui::paintSlab(painter, {bar.topLeft(), QSizeF(blackWidth, bar.height())}, 8, QColor(0x16181b));
    ui::paintText(painter, {bar.left() + 28, bar.center().y()}, QString::number(score[0]), 26, Qt::white);
    ui::paintText(painter, {bar.right() - 28, bar.center().y()}, QString::number(score[1]), 26, Qt::black);
}

} // namespace sanban::othello
