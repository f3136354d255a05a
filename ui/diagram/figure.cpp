#include "ui/diagram/figure.h"

#include "core/game/replay.h"
#include "ui/diagram/wording.h"

#include <algorithm>
#include <ranges>

namespace sanban::ui {
namespace {

bool isCounted(const LineEntry& entry) {
    return entry.kind == Step::Kind::Move && !entry.forced;
}

Diagram diagramAt(const DiagramRequest& request, const LineEntry& entry) {
    return stateAt(request.presentation->game(), *request.record, entry.node)->diagram();
}

/// Tells of the steps that place nothing. As in renju magazines, a move that was offered but not played gets
/// a letter on the board.
void addNotes(const DiagramRequest& request, std::span<const LineEntry> entries, Figure& figure) {
    char nextLetter = 'A';
    QString previousName;
    QString numbers;
    for (const LineEntry& entry : entries) {
        if (entry.kind != Step::Kind::Choice && (entry.kind != Step::Kind::Move || !entry.move.isPass()))
            continue;
        const QString name = stepText(request, figure.diagram, entry);
        const QString number = QString::number(entry.moveNumber);
        if (isCounted(entry)) {
            figure.notes << QString("%1. %2").arg(number, name);
        } else if (!entry.move.hasCell()) {
            // One side's forced passes in a row share a note.
            const bool isRepeat = entry.forced && name == previousName;
            numbers = isRepeat ? QString(numbers + ", " + number) : number;
            if (isRepeat)
                figure.notes.removeLast();
            figure.notes << DiagramText::tr("After %1: %2").arg(numbers, name);
        } else if (!figure.diagram.cells[entry.move.to]) {
            figure.markup.push_back(Markup::label(entry.move.to, {nextLetter}));
            figure.notes << DiagramText::tr("%1: %2").arg(QChar(nextLetter++), name);
        }
        previousName = entry.forced ? name : QString();
    }
}

} // namespace

std::span<const LineEntry> entriesUpTo(const Line& line, int moveNumber) {
    // A set-up between two moves belongs to the second, as it would hide the first.
    const bool takesSetUps = moveNumber == 0 || moveNumber == line.entries.back().moveNumber;
    const auto end = std::ranges::find_if(line.entries, [&](const LineEntry& entry) {
        return entry.moveNumber > moveNumber ||
               (entry.moveNumber == moveNumber && entry.kind == Step::Kind::Setup && !takesSetUps);
    });
    return {line.entries.begin(), end};
}

Figure positionFigure(const DiagramRequest& request, std::span<const LineEntry> entries) {
    Figure figure{.diagram = diagramAt(request, entries.back()),
                  .firstMove = entries.back().moveNumber + 1,
                  .lastMove = entries.back().moveNumber};
    // The steps after the last move leave the board as it is, so their marks still apply to it.
    for (const LineEntry& entry : std::views::reverse(entries)) {
        for (const Markup& mark : request.record->tree[entry.node].markup) {
            if (request.options.showsMarks && std::ranges::count(figure.markup, mark) == 0)
                figure.markup.push_back(mark);
        }
        if (isCounted(entry) && entry.move.hasCell())
            figure.last = entry.move;
        if (isCounted(entry) || entry.kind == Step::Kind::Setup)
            break;
    }
    return figure;
}

Figure numberedFigure(const DiagramRequest& request, std::span<const LineEntry> entries, int firstMove) {
    Figure figure = positionFigure(request, entries);
    // The root counts as a set-up, so this always finds one.
    const auto base = std::find_if(entries.rbegin(), entries.rend(), [&](const LineEntry& entry) {
        return entry.kind == Step::Kind::Setup || entry.moveNumber < firstMove;
    });
    const std::span<const LineEntry> shown(base.base(), entries.end());
    figure.firstMove = base->moveNumber + 1;
    if (printStyleOf(request).paintPiece) {
        for (const LineEntry& entry : shown) {
            if (isCounted(entry))
                figure.moveList << stepText(request, figure.diagram, entry);
        }
        return figure;
    }
    figure.diagram.cells = diagramAt(request, *base).cells;
    for (const LineEntry& entry : shown) {
        if (isCounted(entry) && entry.move.hasCell()) {
            figure.diagram.cells[entry.move.to] = Piece::one(entry.side);
            figure.numbers[entry.move.to] = entry.moveNumber;
        }
    }
    addNotes(request, shown, figure);
    return figure;
}

PrintStyle printStyleOf(const DiagramRequest& request) {
    const Presentation& presentation = *request.presentation;
    return presentation.printStyle(presentation.game().start(request.record->options)->diagram());
}

} // namespace sanban::ui
