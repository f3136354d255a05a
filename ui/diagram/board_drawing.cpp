#include "ui/diagram/board_drawing.h"

#include "ui/diagram/mark_drawing.h"
#include "ui/diagram/typesetting.h"

#include <QPainter>

#include <set>

namespace sanban::ui {
namespace {

constexpr qreal cellSide = 100;
constexpr qreal handSide = 66;
constexpr QColor markColour(0xc6, 0x1f, 0x1f);

class BoardPainter {
public:
    BoardPainter(Figure figure, PrintStyle style, bool inColour)
        : m_figure(std::move(figure)), m_style(std::move(style)), m_inColour(inColour),
          m_board(0, 0, diagram().columns * cellSide, diagram().rows * cellSide),
          m_pen(std::max(m_board.width(), m_board.height()) / 1000 + 1),
          m_nameSize(qRound(8 + 0.025 * std::max(m_board.width(), m_board.height()))) {}

    /// The board stays in the middle, though its row names are on one side only.
    QRectF bounds() const {
        const qreal names = m_style.columnNames.isEmpty() ? 2 * m_pen : namesRoom();
        const qreal sides = names + (diagram().cellCount() > diagram().boardCells() ? handSide + 8 : 0);
        return m_board.adjusted(-sides, m_style.hasColumnNamesBelow ? -2 * m_pen : -names, sides,
                                m_style.hasColumnNamesBelow ? names : 2 * m_pen);
    }

    void paint(QPainter& painter) const {
        painter.translate(-bounds().topLeft());
        paintGround(painter);
        paintGrid(painter);
        paintCoordinates(painter);
        for (int cell = 0; cell < diagram().cellCount(); ++cell) {
            if (diagram().cells[cell])
                inCell(painter, cell, [&] { paintPiece(painter, cell); });
        }
        paintMarks(painter);
    }

private:
    const Diagram& diagram() const { return m_figure.diagram; }
    bool hasDiscs() const { return !m_style.paintPiece; }
    qreal namesRoom() const { return 1.6 * m_nameSize; }
    QColor ground() const { return m_inColour ? m_style.ground : Qt::white; }
    bool isBlack(int cell) const { return diagram().cells[cell].owner == Side::First; }

    /// The first side's hand rises from the board's bottom right, and the second's falls from its top left.
    QRectF cellRect(int cell) const {
        if (!diagram().isHand(cell))
            return {QPointF(QPoint(cell % diagram().columns, cell / diagram().columns)) * cellSide,
                    QSizeF(cellSide, cellSide)};
        const int perHand = (diagram().cellCount() - diagram().boardCells()) / 2;
        const int place = cell - diagram().boardCells();
        const qreal offset = place % perHand * (handSide + 4) + handSide / 2;
        if (place < perHand)
            return {m_board.right() + namesRoom(), m_board.bottom() - offset - handSide, handSide, handSide};
        return {-namesRoom() - handSide, offset, handSide, handSide};
    }

    /// Runs `work` with the origin in the cell's middle, and the cell 100 units wide.
    template <class Work>
    void inCell(QPainter& painter, int cell, const Work& work) const {
        const QRectF rect = cellRect(cell);
        painter.save();
        painter.translate(rect.center());
        painter.scale(rect.width() / cellSide, rect.width() / cellSide);
        work();
        painter.restore();
    }

    void paintGround(QPainter& painter) const {
        if (m_inColour)
            painter.fillRect(m_board, ground());
        if (m_figure.last && !hasDiscs())
            painter.fillRect(cellRect(m_figure.last->to), QColor(m_inColour ? 0xffcf56 : 0xd4d4d4));
    }

    void paintGrid(QPainter& painter) const {
        const qreal inset = m_style.hasPiecesOnCrossings ? cellSide / 2 : 0;
        const QRectF grid = m_board.adjusted(inset, inset, -inset, -inset);
        painter.setPen(QPen(Qt::black, m_pen));
        for (int column = 1; column * cellSide < grid.width(); ++column) {
            const qreal x = grid.left() + column * cellSide;
            painter.drawLine(QLineF(x, grid.top(), x, grid.bottom()));
        }
        for (int row = 1; row * cellSide < grid.height(); ++row) {
            const qreal y = grid.top() + row * cellSide;
            painter.drawLine(QLineF(grid.left(), y, grid.right(), y));
        }
        painter.setPen(QPen(Qt::black, 2.5 * m_pen, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(grid);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::black);
        for (const QPointF star : m_style.starPoints)
            painter.drawEllipse(star * cellSide, 3.6 * m_pen, 3.6 * m_pen);
    }

    void paintCoordinates(QPainter& painter) const {
        const qreal away = 0.55 * namesRoom();
        const qreal y = m_style.hasColumnNamesBelow ? m_board.bottom() + 0.8 * away : -1.1 * away;
        for (int column = 0; column < m_style.columnNames.size(); ++column)
            paintCentred(painter, {(column + 0.5) * cellSide, y}, m_style.columnNames[column], {m_nameSize},
                         Qt::black);
        for (int row = 0; row < m_style.rowNames.size(); ++row)
            paintCentred(painter, {-away, (row + 0.5) * cellSide}, m_style.rowNames[row], {m_nameSize},
                         Qt::black);
        if (diagram().cellCount() == diagram().boardCells())
            return;
        const QPointF sign(namesRoom() + handSide / 2, -handSide / 4);
        paintCentred(painter, m_board.bottomRight() + sign, m_style.sideSigns[0], {24}, Qt::black);
        paintCentred(painter, -sign, m_style.sideSigns[1], {24}, Qt::black);
    }

    void paintPiece(QPainter& painter, int cell) const {
        const Piece piece = diagram().cells[cell];
        if (!hasDiscs()) {
            m_style.paintPiece(painter, piece, m_inColour);
            if (piece.count > 1)
                paintTag(painter, Markup::label(cell, std::to_string(piece.count)), {34, 34}, Qt::black);
            return;
        }
        const qreal radius = m_style.hasPiecesOnCrossings ? 47.5 : 42;
        painter.setPen(QPen(Qt::black, 1.3 * m_pen));
        painter.setBrush(isBlack(cell) ? Qt::black : Qt::white);
        painter.drawEllipse(QPointF(), radius, radius);
        const QColor ink = isBlack(cell) ? Qt::white : Qt::black;
        if (const auto number = m_figure.numbers.find(cell); number != m_figure.numbers.end()) {
            // White figures are bold, because ink spreads into them.
            paintCentred(painter, {}, QString::number(number->second), {qRound(1.14 * radius), isBlack(cell)},
                         ink, 1.55 * radius);
        } else if (m_figure.last && m_figure.last->to == cell &&
                   std::ranges::count(m_figure.markup, cell, &Markup::cell) == 0) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(ink);
            painter.drawEllipse(QPointF(), 10, 10);
        }
    }

    void paintTag(QPainter& painter, const Markup& mark, QPointF corner, const QColor& ink) const {
        const qreal scale = hasDiscs() ? 0.46 : 0.34;
        painter.translate(corner);
        painter.scale(scale, scale);
        paintPrintedTag(painter, mark, ink);
    }

    /// A mark takes the middle of its cell if that is free, and otherwise the next corner.
    void paintMarks(QPainter& painter) const {
        const QColor ink = m_inColour ? markColour : Qt::black;
        const qreal reach = hasDiscs() ? 38 : 32;
        const std::array<QPointF, 4> corners{{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
        std::set<int> takenMiddles;
        std::map<int, std::size_t> takenCorners;
        for (const Markup& mark : m_figure.markup) {
            if (mark.kind == Markup::Kind::Arrow)
                continue;
            const bool isTaken = m_figure.numbers.contains(mark.cell) ||
                                 (diagram().cells[mark.cell] && !hasDiscs()) ||
                                 !takenMiddles.insert(mark.cell).second;
            inCell(painter, mark.cell, [&] {
                if (isTaken)
                    paintTag(painter, mark, reach * corners[takenCorners[mark.cell]++ % corners.size()], ink);
                else
                    paintInMiddle(painter, mark, ink);
            });
        }
        for (const Markup& mark : m_figure.markup) {
            if (mark.kind == Markup::Kind::Arrow)
                paintPrintedArrow(painter, cellRect(mark.from).center(), cellRect(mark.cell).center(), ink,
                                  0.45 * m_pen + 0.15);
        }
    }

    void paintInMiddle(QPainter& painter, const Markup& mark, const QColor& ink) const {
        const bool isOnDisc = diagram().cells[mark.cell].count > 0;
        if (!isOnDisc && m_style.hasPiecesOnCrossings) {
            // It clears the lines that would run through the mark.
            painter.setPen(Qt::NoPen);
            painter.setBrush(ground());
            painter.drawEllipse(QPointF(), 38, 38);
        }
        if (!hasDiscs())
            painter.scale(0.7, 0.7);
        paintPrintedMark(painter, mark, isOnDisc && isBlack(mark.cell) ? Qt::white : ink);
    }

    Figure m_figure;
    PrintStyle m_style;
    bool m_inColour;
    QRectF m_board;
    // These two grow with the board, so that they look alike on paper whatever its number of cells.
    qreal m_pen;
    int m_nameSize;
};

} // namespace

Drawing boardDrawing(const Figure& figure, const PrintStyle& style, bool inColour, QSizeF room) {
    const auto board = std::make_shared<BoardPainter>(figure, style, inColour);
    const QSizeF size = board->bounds().size();
    return Drawing{size, [board](QPainter& painter) { board->paint(painter); }}.scaled(
        std::min(room.width() / size.width(), room.height() / size.height()));
}

} // namespace sanban::ui
