#include "ui/gomoku/scene.h"

#include "core/gomoku/rules.h"
#include "core/search/random.h"
#include "ui/board/overlay_painting.h"
#include "ui/board/painting.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sanban::gomoku {
namespace {

constexpr qreal margin = 105;
constexpr qreal cornerRadius = 22;
constexpr qreal stoneRadius = 47;
constexpr QColor ink(0x4a, 0x32, 0x16);

} // namespace

std::vector<QPoint> starPoints(int size) {
    const int first = size >= 13 ? 3 : 2;
    const int last = size - 1 - first;
    std::vector<QPoint> stars{{first, first}, {last, first}, {first, last}, {last, last}};
    if (size % 2 == 1)
        stars.emplace_back(size / 2, size / 2);
    return stars;
}

Scene::Scene(int size) : m_size(size) {
    const qreal side = (size - 1) * unit + 2 * margin;
    setSceneRect(-margin, -margin, side, side);
}

QRectF Scene::cellRect(int cell) const {
    const int shown = transformedCell(cell, orientation(), m_size, m_size);
    const QPointF point(QPoint(shown % m_size, shown / m_size));
    return {point * unit - QPointF(unit, unit) / 2, QSizeF(unit, unit)};
}

int Scene::cellAt(QPointF point) const {
    if (!sceneRect().contains(point))
        return noCell;
    const auto nearest = [this](qreal place) { return std::clamp(qRound(place / unit), 0, m_size - 1); };
    return transformedCell(nearest(point.y()) * m_size + nearest(point.x()), inverse(orientation()), m_size,
                           m_size);
}

void Scene::paintPiece(QPainter& painter, Piece piece) const {
    ui::paintShadow(painter, stoneRadius);
    QRadialGradient shine(QPointF(-15, -18), 72);
    if (piece.owner == Side::First)
        shine.setStops({{0, QColor(0x70747c)}, {0.35, QColor(0x2b2d32)}, {1, QColor(0x08090b)}});
    else
        shine.setStops({{0, Qt::white}, {0.55, QColor(0xf3f0e8)}, {1, QColor(0xb5b0a2)}});
    ui::paintDot(painter, {}, stoneRadius, shine);
}

void Scene::paintBoard(QPainter& painter) const {
    paintWood(painter);
    const qreal span = (m_size - 1) * unit;
    for (int line = 0; line < m_size; ++line) {
        const qreal place = line * unit;
        painter.setPen(QPen(ink, line == 0 || line == m_size - 1 ? 5 : 2.6));
        painter.drawLine(QLineF(place, 0, place, span));
        painter.drawLine(QLineF(0, place, span, place));
        // This cell lies in both the column and the row that are being named, however the board is turned.
        const QPointF diagonal = cellRect(line * (m_size + 1)).center();
        const QPointF below(diagonal.x(), span + 76);
        const QPointF beside(-76, diagonal.y());
        const bool isTransposed = transposes(orientation());
        ui::paintText(painter, isTransposed ? beside : below, QChar('a' + line), 34, ink);
        ui::paintText(painter, isTransposed ? below : beside, QString::number(m_size - line), 32, ink);
    }
    for (const QPoint star : starPoints(m_size))
        ui::paintDot(painter, QPointF(star) * unit, 10, ink);
}

void Scene::paintWood(QPainter& painter) const {
    const QRectF slab = sceneRect();
    QLinearGradient wood(slab.topLeft(), slab.bottomRight());
    wood.setStops({{0, QColor(0xefca86)}, {0.5, QColor(0xe6b96c)}, {1, QColor(0xdba858)}});
    ui::paintSlab(painter, slab, cornerRadius, QColor(0xa9762f));
    ui::paintSlab(painter, slab.adjusted(0, 0, 0, -8), cornerRadius, wood);
    Random random(1);
    for (int across = 25; across < slab.width() - 40; across += 14 + random.below(40)) {
        const qreal x = slab.left() + across;
        const qreal bend = random.below(30) - 15;
        QPainterPath grain({x, slab.top() + 6});
        grain.cubicTo(x + bend, slab.height() / 3, x - bend, slab.height() * 2 / 3, x + bend / 2,
                      slab.bottom() - 14);
        const QColor shade(150, 95, 30, 10 + random.below(16));
        painter.strokePath(grain, QPen(shade, 2 + random.below(7)));
    }
}

bool Scene::endedByFoul() const {
    const Notes& notes = snapshot().notes;
    return !notes.decisive.empty() && !notes.remarks.empty() && notes.remarks.front() != reason::five;
}

/// How far the winning stone at that index has lit up, from 0 to 1. They light one after another.
qreal Scene::lightOf(int index) const {
    const qreal start = 0.65 * index / static_cast<qreal>(snapshot().notes.decisive.size());
    return ui::progressBetween(start, start + 0.3, finaleProgress());
}

/// A blue band under each winning row, which sets off both colours of stone from the wood.
void Scene::paintUnderPieces(QPainter& painter) const {
    const std::vector<int>& cells = snapshot().notes.decisive;
    if (cells.empty() || endedByFoul() || finaleProgress() == 0)
        return;
    QList<QPainterPath> bands;
    // The rules list the cells row by row, each row in even steps.
    for (std::size_t first = 0, last = 0; first + 1 < cells.size(); first = last + 1) {
        const int step = cells[first + 1] - cells[first];
        for (last = first + 1; last + 1 < cells.size() && cells[last + 1] - cells[last] == step;)
            ++last;
        QLineF row(cellRect(cells[first]).center(), cellRect(cells[last]).center());
        row.setP2(row.pointAt(ui::progressBetween(0, 0.6, finaleProgress())));
        bands += ui::capsule(row, 64);
    }
    for (const QPainterPath& band : bands) {
        painter.strokePath(band, QPen(QColor(255, 255, 255, 90), 44));
        painter.strokePath(band, QPen(Qt::white, 16));
    }
    for (const QPainterPath& band : bands)
        painter.fillPath(band, QColor(0x2f86f0));
}

void Scene::paintOverPieces(QPainter& painter) const {
    const Notes& notes = snapshot().notes;
    if (isOn(numbersSwitch))
        paintNumbers(painter);
    else if (const auto last = snapshot().last)
        ui::paintDot(painter, cellRect(last->to).center(), 13, QColor(0xe8442e));
    if (endedByFoul()) {
        ui::paintFoul(painter, *this, notes.decisive.back(), notes.decisive);
    } else if (!isOn(numbersSwitch)) {
        const QEasingCurve pop(QEasingCurve::OutBack);
        for (int index = 0; index < notes.decisive.size() && lightOf(index) > 0; ++index)
            ui::paintStar(painter, cellRect(notes.decisive[index]).center(),
                          32 * pop.valueForProgress(lightOf(index)), ui::goldColour);
    }
    if (!isOn(forbiddenSwitch))
        return;
    painter.setPen(QPen(ui::warningColour.darker(115), 10, Qt::SolidLine, Qt::RoundCap));
    for (const Mark& mark : notes.forbidden) {
        const QRectF cross = cellRect(mark.cell).adjusted(30, 30, -30, -30);
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.topRight(), cross.bottomLeft());
    }
}

void Scene::paintNumbers(QPainter& painter) const {
    for (const auto& [cell, number] : snapshot().moveNumbers) {
        const QPointF centre = cellRect(cell).center();
        const QString text = QString::number(number);
        const int height = text.size() > 2 ? 36 : 46;
        if (snapshot().last == Move::at(cell))
            ui::paintBadge(painter, centre, text, height - 6, ui::warningColour, true);
        else
            ui::paintText(painter, centre, text, height,
                          snapshot().diagram.cells[cell].owner == Side::First ? Qt::white : Qt::black);
    }
}

void Scene::stage(const Diagram& /*before*/, Move move, qreal time) {
    itemAt(move.to).setScale(1.3 - 0.3 * time);
    itemAt(move.to).setOpacity(0.4 + 0.6 * time);
}

int Scene::finaleMilliseconds(const Outcome& outcome) const {
    return outcome.reason == reason::five ? 1100 : 0;
}

/// The other stones dim for a moment, while the winning ones swell in turn.
void Scene::stageFinale(qreal time) {
    const qreal dimmed = std::min(ui::progressBetween(0, 0.15, time), 1 - ui::progressBetween(0.85, 1, time));
    for (int cell = 0; cell < m_size * m_size; ++cell)
        itemAt(cell).setOpacity(1 - 0.55 * dimmed);
    const std::vector<int>& cells = snapshot().notes.decisive;
    for (int index = 0; index < cells.size(); ++index) {
        ui::PieceItem& item = itemAt(cells[index]);
        item.setOpacity(1);
        item.setScale(1 + 0.35 * std::sin(lightOf(index) * std::numbers::pi));
        item.setZValue(1);
    }
}

} // namespace sanban::gomoku
