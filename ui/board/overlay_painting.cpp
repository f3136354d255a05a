#include "ui/board/overlay_painting.h"

#include "ui/board/board_scene.h"
#include "ui/board/markup_painting.h"
#include "ui/board/painting.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace sanban::ui {
namespace {

QPointF centreOf(const BoardScene& scene, int cell) {
    return scene.cellRect(cell).center();
}

/// Between the outermost of some cells that lie in a row. There is at least one.
QLineF lineThrough(const BoardScene& scene, const std::vector<int>& cells) {
    const auto [first, last] = std::ranges::minmax(cells);
    return {centreOf(scene, first), centreOf(scene, last)};
}

void paintPieceAt(QPainter& painter, const BoardScene& scene, QPointF centre, Piece piece, qreal opacity,
                  qreal scale = 1) {
    painter.save();
    painter.translate(centre);
    painter.scale(scale, scale);
    painter.setOpacity(opacity);
    scene.paintPiece(painter, piece);
    painter.restore();
}

/// Smaller on a piece that is carried, whose picture must still be recognised.
void paintCrossOn(QPainter& painter, const BoardScene& scene, int cell) {
    const qreal inset = scene.gesture() == BoardScene::Gesture::Carry ? scene.cellRect(cell).width() / 5 : 0;
    paintCross(painter, scene.cellRect(cell).adjusted(inset, inset, -inset, -inset));
}

void paintPrompt(QPainter& painter, const BoardScene& scene, const Prompt& prompt) {
    QPainterPath area;
    for (const int cell : prompt.allowed)
        area.addRect(scene.cellRect(cell));
    area = area.simplified();
    painter.fillPath(area, QColor(40, 160, 90, 70));
    painter.strokePath(area, QPen(QColor(0x1b7a35), 6, Qt::DashLine));
    char letter = 'A';
    for (const int cell : prompt.offered) {
        paintPieceAt(painter, scene, centreOf(scene, cell), Piece::one(scene.snapshot().diagram.toMove), 0.6);
        paintText(painter, centreOf(scene, cell), QChar(letter++), 46, Qt::white);
    }
}

/// A band in its owner's colour, whose edge is solid when it must be answered at once.
void paintThreatBand(QPainter& painter, const BoardScene& scene, const Threat& threat) {
    const QPainterPath band = capsule(lineThrough(scene, threat.cells), 60);
    QColor colour = sideColours[indexOf(threat.owner)];
    painter.strokePath(band, QPen(sideColours[indexOf(opponent(threat.owner))], 15));
    painter.strokePath(band, QPen(colour, 9, threat.winsNextMove ? Qt::SolidLine : Qt::DashLine));
    colour.setAlpha(90);
    painter.fillPath(band, colour);
}

/// The number of pieces in the row, on the end piece that does not carry the mark of the last move.
void paintThreatCount(QPainter& painter, const BoardScene& scene, const Threat& threat) {
    const auto last = scene.snapshot().last;
    const int cell = last && last->to == threat.cells.front() ? threat.cells.back() : threat.cells.front();
    if (!scene.numbersPieces() && !scene.overlay().losing && scene.overlay().line.empty())
        paintText(painter, centreOf(scene, cell), QString::number(threat.cells.size()), 62,
                  sideColours[indexOf(opponent(threat.owner))]);
}

void paintMove(QPainter& painter, const BoardScene& scene, Move move, const QColor& colour) {
    if (move.from != noCell)
        paintArrow(painter, centreOf(scene, move.from), centreOf(scene, move.to), colour);
    else
        paintRing(painter, scene.cellRect(move.to), colour);
}

void paintHint(QPainter& painter, const BoardScene& scene, Move hint) {
    if (hint.from != noCell)
        return paintBoldArrow(painter, centreOf(scene, hint.from), centreOf(scene, hint.to), hintColour);
    const QPointF centre = centreOf(scene, hint.to);
    // The halo grows with the board, so that the point is found at a glance among many small cells.
    paintDot(painter, centre, std::max(47.0, scene.width() / 21), QColor(120, 185, 255, 130));
    paintDot(painter, centre, 41, QColor(Qt::white));
    paintDot(painter, centre, 35, hintColour);
    paintStar(painter, centre, 25, Qt::white);
}

int badgeHeight(const BoardScene& scene) {
    return qRound(std::clamp(scene.width() / 30, 14.0, 40.0));
}

/// On a piece that is put down, or halfway along the way of one that is carried.
QPointF badgePlace(const BoardScene& scene, Move move) {
    return QLineF(centreOf(scene, move.from == noCell ? move.to : move.from), centreOf(scene, move.to))
        .pointAt(0.55);
}

/// The first move of a line stands out on a badge.
void paintNumberOnPiece(QPainter& painter, const BoardScene& scene, int cell, Side owner, int number) {
    if (number == 1)
        paintBadge(painter, centreOf(scene, cell), "1", 40, hintColour, true);
    else
        paintText(painter, centreOf(scene, cell), QString::number(number), 46,
                  sideColours[indexOf(opponent(owner))]);
}

/// As numbered stones or, where pieces are carried, as the first few numbered arrows.
void paintNumberedLine(QPainter& painter, const BoardScene& scene, const std::vector<Move>& line) {
    constexpr int mostArrows = 4;
    Side side = scene.snapshot().diagram.toMove;
    int number = 0;
    for (const Move move : line) {
        if (move.answerNumber() || (move.from != noCell && number == mostArrows))
            break;
        if (move.from != noCell) {
            const QColor colour = ++number % 2 == 1 ? hintColour : QColor(0x555b63);
            paintMove(painter, scene, move, colour);
            // Nearer to the tail, so that a move and its reverse do not share a place.
            const QPointF place = QLineF(centreOf(scene, move.from), centreOf(scene, move.to)).pointAt(0.35);
            paintBadge(painter, place, QString::number(number), badgeHeight(scene), colour, true);
        } else if (move.hasCell()) {
            paintPieceAt(painter, scene, centreOf(scene, move.to), Piece::one(side), 0.8);
            paintNumberOnPiece(painter, scene, move.to, side, ++number);
        }
        side = opponent(side);
    }
}

void paintCandidates(QPainter& painter, const BoardScene& scene) {
    const Overlay& overlay = scene.overlay();
    for (int rank = static_cast<int>(overlay.candidates.size()); rank > 0; --rank) {
        const Move move = overlay.candidates[rank - 1];
        if (!move.hasCell())
            continue;
        const QColor colour = rank == 1 ? QColor(0x8e24aa) : QColor(0x556070);
        const bool hasValue = rank <= overlay.candidateValues.size();
        if (move.from != noCell || !hasValue || rank == 1)
            paintMove(painter, scene, move, colour);
        paintBadge(painter, badgePlace(scene, move),
                   hasValue ? overlay.candidateValues[rank - 1] : QString::number(rank),
                   badgeHeight(scene) * (hasValue ? 17 : 20) / 20, colour, true);
    }
}

/// A small piece of the mover's colour, or a thin arrow. The one that a step forward takes is ringed, or
/// solid.
void paintBranch(QPainter& painter, const BoardScene& scene, const Branch& branch) {
    const QPointF centre = centreOf(scene, branch.move.to);
    if (branch.move.from != noCell) {
        painter.setOpacity(branch.isFollowed ? 0.9 : 0.5);
        paintArrow(painter, centreOf(scene, branch.move.from), centre, QColor(0xb86e00));
        painter.setOpacity(1);
        return;
    }
    const Side side = scene.snapshot().diagram.toMove;
    if (branch.isFollowed)
        paintDot(painter, centre, 35, hintColour);
    paintDot(painter, centre, 27, sideColours[indexOf(opponent(side))]);
    paintDot(painter, centre, 24, sideColours[indexOf(side)]);
    if (branch.hasComment)
        paintDot(painter, centre, 9, QColor(0xe08a00));
}

/// A tile with the games above the score. A carried piece gets an arrow too, so only the first few are drawn.
void paintTallies(QPainter& painter, const BoardScene& scene) {
    constexpr int mostArrows = 4;
    const Overlay& overlay = scene.overlay();
    const bool isCarried = scene.gesture() == BoardScene::Gesture::Carry;
    const qreal side = isCarried ? 40 : 84;
    for (int rank = static_cast<int>(overlay.tallies.size()) - 1; rank >= 0; --rank) {
        const MoveTally& tally = overlay.tallies[rank];
        // The engine's value has the place to itself.
        if (!tally.move.hasCell() || (isCarried && rank >= mostArrows) ||
            std::ranges::count(overlay.candidates, tally.move) > 0)
            continue;
        const QColor colour = rank == 0 ? QColor(0x8a4b00) : QColor(0x4a5361);
        if (tally.move.from != noCell)
            paintMove(painter, scene, tally.move, colour);
        QRectF tile(0, 0, side, side * 0.88);
        tile.moveCenter(badgePlace(scene, tally.move));
        const bool isFollowed = std::ranges::any_of(overlay.branches, [&](const Branch& branch) {
            return branch.isFollowed && branch.move == tally.move;
        });
        const qreal edge = side / (isFollowed ? 14 : 40);
        paintSlab(painter, tile.adjusted(-edge, -edge, edge, edge), side / 5,
                  isFollowed ? hintColour : QColor(Qt::white));
        paintSlab(painter, tile, side / 6, colour);
        const QPointF step(0, side * 0.2);
        paintText(painter, tile.center() - step, tally.games, qRound(side * 0.35), Qt::white);
        paintText(painter, tile.center() + step, tally.score, qRound(side * 0.3), goldColour);
    }
}

void paintAdvice(QPainter& painter, const BoardScene& scene) {
    const Overlay& overlay = scene.overlay();
    for (const Branch& branch : overlay.branches) {
        if (branch.move.hasCell() && overlay.line.empty())
            paintBranch(painter, scene, branch);
    }
    if (overlay.line.empty()) {
        paintTallies(painter, scene);
        paintCandidates(painter, scene);
        paintMarkup(painter, scene, scene.snapshot().markup, markupColour);
    }
    paintNumberedLine(painter, scene, overlay.line);
    for (const auto& [cell, number] : overlay.numbers)
        paintNumberOnPiece(painter, scene, cell, scene.snapshot().diagram.cells[cell].owner, number);
    paintMarkup(painter, scene, overlay.markup, QColor(0xe86a00));
    if (overlay.hint && overlay.hint->hasCell())
        paintHint(painter, scene, *overlay.hint);
}

/// The scene itself shows a carried piece at the end of the losing move.
void paintLosingMove(QPainter& painter, const BoardScene& scene, const LosingMove& losing) {
    const Diagram& diagram = scene.snapshot().diagram;
    const Move move = losing.move;
    const Move reply = losing.reply;
    if (reply.from != noCell) {
        paintBoldArrow(painter, centreOf(scene, reply.from), centreOf(scene, reply.to), warningColour);
        if (reply.to == move.to || (diagram.cells[reply.to] && reply.to != move.from))
            paintCrossOn(painter, scene, reply.to);
        return;
    }
    if (move.hasCell() && move.from == noCell) {
        paintPieceAt(painter, scene, centreOf(scene, move.to), Piece::one(diagram.toMove), 0.55);
        paintCrossOn(painter, scene, move.to);
    }
    paintPieceAt(painter, scene, centreOf(scene, reply.to), Piece::one(opponent(diagram.toMove)), 0.7);
    for (const QLineF& row : scene.rowsAmong(losing.decisive, reply.to))
        paintLine(painter, row, warningColour);
    paintBadge(painter, centreOf(scene, reply.to), " ! ", 40, warningColour, true);
}

} // namespace

void paintMarksUnderPieces(QPainter& painter, const BoardScene& scene) {
    if (const auto& prompt = scene.snapshot().notes.prompt)
        paintPrompt(painter, scene, *prompt);
    for (const Threat& threat : scene.overlay().threats)
        paintThreatBand(painter, scene, threat);
}

void paintGhost(QPainter& painter, const BoardScene& scene) {
    const Overlay& overlay = scene.overlay();
    const Diagram& diagram = scene.snapshot().diagram;
    const int cell = overlay.pointed;
    if (cell != noCell && overlay.ghost && !diagram.isHand(cell) && !diagram.cells[cell] && !overlay.losing)
        paintPieceAt(painter, scene, centreOf(scene, cell), overlay.ghost, 0.45);
}

void paintMarksOverPieces(QPainter& painter, const BoardScene& scene) {
    const Overlay& overlay = scene.overlay();
    for (const Threat& threat : overlay.threats)
        paintThreatCount(painter, scene, threat);
    paintAdvice(painter, scene);
    if (overlay.losing)
        paintLosingMove(painter, scene, *overlay.losing);
    painter.save();
    painter.translate(overlay.shake, 0);
    if (overlay.refused != noCell) {
        paintFoul(painter, scene, overlay.refused, overlay.blamed);
    } else {
        for (const int cell : overlay.blamed)
            paintCrossOn(painter, scene, cell);
    }
    painter.restore();
    if (overlay.cursor != noCell)
        paintBrackets(painter, scene.cellRect(overlay.cursor));
    if (overlay.dragged && overlay.selected != noCell)
        paintPieceAt(painter, scene, *overlay.dragged, scene.snapshot().diagram.cells[overlay.selected], 1,
                     1.08);
}

void paintFoul(QPainter& painter, const BoardScene& scene, int refused, const std::vector<int>& blamed) {
    for (const QLineF& row : scene.rowsAmong(blamed, refused))
        paintLine(painter, row, warningColour);
    for (const int cell : blamed) {
        if (cell == refused)
            continue;
        paintDot(painter, centreOf(scene, cell), 18, QColor(Qt::white));
        paintDot(painter, centreOf(scene, cell), 14, warningColour);
    }
    paintCrossOn(painter, scene, refused);
}

} // namespace sanban::ui
