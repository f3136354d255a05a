#include "ui/study/line_list.h"

#include "core/game/replay.h"
#include "ui/board/painting.h"
#include "ui/study/score_text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace sanban::ui {
namespace {

constexpr int headingRole = Qt::UserRole;
constexpr int movesRole = Qt::UserRole + 1;
constexpr int padding = 3;

/// The score in a column of its own, and beside it as many of the moves as the row has room for.
class LineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        if ((option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) != 0)
            paintSlab(*painter, option.rect, 5, option.palette.midlight());
        QFont bold = option.font;
        bold.setBold(true);
        int headingWidth = 0;
        // All rows have the same column, which the first and the last are enough to measure.
        for (const int row : {0, index.row(), index.model()->rowCount() - 1})
            headingWidth = std::max(headingWidth, QFontMetrics(bold).horizontalAdvance(
                                                      index.siblingAtRow(row).data(headingRole).toString()));
        const QRect room = option.rect.adjusted(padding, padding, -padding, -padding);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->setFont(bold);
        painter->drawText(room, Qt::AlignTop, index.data(headingRole).toString());
        painter->setFont(option.font);
        const QRect movesRoom = room.adjusted(headingWidth + 10, 0, 0, 0);
        painter->drawText(movesRoom, Qt::AlignTop | Qt::TextWordWrap,
                          fitted(index.data(movesRole).toString(), option.fontMetrics, movesRoom));
        painter->restore();
    }

private:
    /// Whole moves only, and an ellipsis if any are left out.
    static QString fitted(const QString& moves, const QFontMetrics& metrics, const QRect& room) {
        const auto fits = [&](const QString& text) {
            return metrics.boundingRect(room, Qt::TextWordWrap, text).height() <= room.height() + padding;
        };
        if (fits(moves))
            return moves;
        const QStringList names = moves.split(' ');
        const auto textOf = [&](qsizetype count) { return names.first(count).join(' ') + "…"; };
        qsizetype low = 1;
        for (qsizetype high = names.size(); high - low > 1;) {
            const qsizetype middle = (low + high) / 2;
            (fits(textOf(middle)) ? low : high) = middle;
        }
        return textOf(low);
    }
};

} // namespace

LineList::LineList(const char* name, const StudyContext& context) : m_context(context) {
    setObjectName(name);
    setProperty("role", "card");
    setItemDelegate(new LineDelegate(this));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumHeight(fontMetrics().height() + 16);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (hasFocus())
            point(row);
    });
}

void LineList::setRows(NodeId from, const sanban::State& state, std::vector<Row> rows) {
    m_from = from;
    m_rows = std::move(rows);
    const Coaching coaching = m_context.model.game().coaching();
    // The items are reused, so that the list stays where it was scrolled to.
    while (count() > m_rows.size())
        delete item(count() - 1);
    for (int index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        if (index == count())
            addItem(QString());
        const QString heading = row.heading.isEmpty() ? scoreText(row.ranked.score, coaching) : row.heading;
        const QString moves = movesText(state, row.ranked.line);
        item(index)->setText(QString("%1. %2 %3").arg(QString::number(index + 1), heading, moves));
        item(index)->setData(headingRole, heading);
        item(index)->setData(movesRole, moves);
    }
    fitRows();
}

const std::vector<Move>* LineList::pointedLine() const {
    const bool isPointing = m_pointed >= 0 && m_pointed < m_rows.size() && m_from == m_context.current();
    return isPointing && isVisible() ? &m_rows[m_pointed].ranked.line : nullptr;
}

QString LineList::movesText(const sanban::State& from, const std::vector<Move>& line) const {
    const Presentation& presentation = m_context.presentation;
    const auto state = from.clone();
    const Diagram diagram = state->diagram();
    QStringList names;
    for (const Move move : line) {
        if (state->refusal(move))
            break;
        const Step step = stepOf(*state, move);
        const LineEntry entry = LineEntry::of(-1, step, *state);
        QString name = move.isPass() ? QString("–")
                       : move.hasCell() && entry.kind == Step::Kind::Move
                           ? presentation.briefNotation(diagram, entry)
                           : '[' + presentation.stepName(diagram, entry, step, m_context.playerNames()) + ']';
        // A line may break only between moves.
        names += move.hasCell() ? name.replace(' ', QChar::Nbsp) : name;
        state->play(move);
    }
    return names.join(' ');
}

void LineList::point(int row) {
    if (std::exchange(m_pointed, row) != row)
        emit pointedLineChanged();
}

void LineList::choose(int row) {
    // A copy, as choosing may change the position and so the rows.
    if (row >= 0 && row < m_rows.size())
        emit lineChosen(m_from, std::vector(m_rows[row].ranked.line));
}

/// The rows share the height, so that they stay under the pointer while their lines grow and shrink.
void LineList::fitRows() {
    // A wide list has room for a long line in fewer rows of text.
    const int mostTextLines = std::clamp(220 * fontMetrics().averageCharWidth() / std::max(1, width()), 1, 4);
    const int share = (height() - 2 * frameWidth()) / std::max(1, count()) - 2 * padding;
    const int textLines = std::clamp(share / fontMetrics().lineSpacing(), 1, mostTextLines);
    for (int row = 0; row < count(); ++row)
        item(row)->setSizeHint({1, textLines * fontMetrics().lineSpacing() + 2 * padding});
}

bool LineList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove)
        point(indexAt(static_cast<QMouseEvent*>(event)->pos()).row());
    else if (event->type() == QEvent::Leave)
        point(hasFocus() ? currentRow() : -1);
    return QListWidget::viewportEvent(event);
}

void LineList::focusInEvent(QFocusEvent* event) {
    QListWidget::focusInEvent(event);
    point(currentRow());
}

void LineList::focusOutEvent(QFocusEvent* event) {
    QListWidget::focusOutEvent(event);
    point(-1);
}

void LineList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        choose(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

void LineList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitRows();
}

} // namespace sanban::ui
