#include "ui/dobutsu/print_style.h"

#include "ui/dobutsu/animals.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

namespace sanban::dobutsu {
namespace {

/// Centred on the origin. An outline needs no font in the file that it goes to.
QPainterPath outlineOf(const QString& letter) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(50);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    outline.addText(QPointF(), font, letter);
    return outline.translated(-outline.boundingRect().center());
}

void paintTile(QPainter& painter, Piece piece, bool inColour, const QString& name) {
    const auto kind = static_cast<Kind>(piece.kind);
    const QColor ink = inColour ? QColor(piece.owner == Side::First ? 0xd9482f : 0x2f6fb7) : Qt::black;
    painter.save();
    painter.rotate(piece.owner == Side::First ? 0 : 180);
    painter.setPen(QPen(ink, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF({{0, -46}, {39, -33}, {43, 43}, {-43, 43}, {-39, -33}}));
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (const int ahead : {-1, 0, 1}) {
        for (const int sideways : {-1, 0, 1}) {
            const qreal y = ahead > 0 ? (sideways == 0 ? -36.5 : -27) : 4 - ahead * 32;
            if (steps(kind, sideways, ahead))
                painter.drawEllipse(QPointF(sideways * (33.5 - 2 * ahead), y), 3.2, 3.2);
        }
    }
    painter.translate(0, 2);
    painter.scale(0.92, 0.92);
    if (inColour)
        paintAnimal(painter, kind);
    else
        painter.fillPath(outlineOf(name.left(1)), ink);
    painter.restore();
}

} // namespace

ui::PrintStyle printStyleWith(const QStringList& animalNames) {
    return {.ground = QColor(0xf6e8c4),
            .columnNames = {"A", "B", "C"},
            .rowNames = {"1", "2", "3", "4"},
            .sideSigns = {"▲", "△"},
            .paintPiece = [animalNames](QPainter& painter, Piece piece, bool inColour) {
                paintTile(painter, piece, inColour, animalNames[piece.kind]);
            }};
}

} // namespace sanban::dobutsu
