#include "ui/diagram/sheet.h"

#include "core/record/record_error.h"
#include "ui/diagram/board_drawing.h"
#include "ui/diagram/typesetting.h"
#include "ui/diagram/wording.h"

namespace sanban::ui {
namespace {

constexpr qreal sheetWidth = 3400;
constexpr qreal sheetMargin = 100;
constexpr qreal textWidth = sheetWidth - 2 * sheetMargin;
constexpr int longestList = 600;
constexpr TextStyle smallText{90, false, Qt::AlignHCenter};

/// Side by side if they fit, and otherwise one above the other.
Drawing playersDrawing(const std::array<QString, 2>& players) {
    constexpr TextStyle style{120, true, Qt::AlignHCenter};
    const QString oneLine = players[0] + QString(2, QChar(0x3000)) + players[1];
    return paragraph(widthOf(oneLine, style) < textWidth ? oneLine : players[0] + u'\n' + players[1],
                     textWidth, style);
}

/// In columns, each of which starts with the same side's move.
Drawing moveListDrawing(const Figure& figure) {
    constexpr TextStyle style{84};
    constexpr qreal gap = 36;
    const int count = static_cast<int>(figure.moveList.size());
    const qreal numberWidth = widthOf(QString::number(figure.lastMove), style) + 5;
    qreal moveWidth = 0;
    for (const QString& move : figure.moveList)
        moveWidth = std::max(moveWidth, widthOf(move, style) + 5);
    const qreal columnWidth = numberWidth + moveWidth + 3 * gap;
    const int mostColumns = std::max(1, static_cast<int>((textWidth + 2 * gap) / columnWidth));
    const int rows = std::max(2, (count + 2 * mostColumns - 1) / (2 * mostColumns) * 2);
    const int columns = (count + rows - 1) / rows;
    Collage list(columns * columnWidth - 2 * gap);
    for (int index = 0; index < count; ++index) {
        const Drawing move = paragraph(figure.moveList[index], moveWidth, style);
        const int column = index / rows;
        const QPointF place(column * columnWidth, index % rows * move.size.height());
        list.place(paragraph(QString::number(figure.firstMove + index), numberWidth,
                             {style.size, false, Qt::AlignRight}),
                   place);
        list.place(move, place + QPointF(numberWidth + gap, 0));
    }
    return list.drawing();
}

Figure figureFor(const DiagramRequest& request, const Line& line) {
    const DiagramOptions& options = request.options;
    const int moveCount = line.entries.back().moveNumber;
    const int lastMove = options.lastMove.value_or(moveCount);
    if (lastMove > moveCount || options.firstMove > std::max(1, moveCount))
        throw RecordError(DiagramText::tr("There is no move %1: the game ends at move %2.")
                              .arg(std::max(lastMove, options.firstMove))
                              .arg(moveCount));
    const auto entries = entriesUpTo(line, lastMove);
    Figure figure = options.showsNumbers ? numberedFigure(request, entries, options.firstMove)
                                         : positionFigure(request, entries);
    if (figure.moveList.size() > longestList)
        throw RecordError(
            DiagramText::tr("A diagram can list at most %1 moves. Choose fewer.").arg(longestList));
    return figure;
}

} // namespace

Drawing diagramSheet(const DiagramRequest& request) {
    const DiagramOptions& options = request.options;
    const Line line = request.line();
    const Figure figure = figureFor(request, line);

    Collage content(textWidth);
    if (options.showsNames) {
        content.append(paragraph(detailsOf(*request.record).join(itemSeparator), textWidth, smallText));
        content.append(playersDrawing(playersText(request, *line.state)));
    }
    const qreal tallest = figure.moveList.isEmpty() ? textWidth : 0.75 * textWidth;
    content.append(boardDrawing(figure, printStyleOf(request), options.isInColour, {textWidth, tallest}), 50);
    content.append(paragraph(options.caption.trimmed(), textWidth, {115, true, Qt::AlignHCenter}), 40);

    QStringList summary;
    if (options.showsNumbers || options.showsNames)
        summary << rangeText(figure.firstMove, figure.lastMove);
    if (options.showsNames && figure.lastMove == line.entries.back().moveNumber)
        summary << resultText(request, *line.state);
    summary.removeAll(QString());
    content.append(paragraph(summary.join(itemSeparator), textWidth, {100, false, Qt::AlignHCenter}), 30);

    content.append(paragraph(notesText(figure.notes), textWidth, smallText), 10);
    if (!figure.moveList.isEmpty())
        content.append(moveListDrawing(figure), 50);

    Collage sheet(sheetWidth);
    sheet.place(content.drawing(), {sheetMargin, sheetMargin});
    return sheet.drawing(sheet.height() + sheetMargin);
}

} // namespace sanban::ui
