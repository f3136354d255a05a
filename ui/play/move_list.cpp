#include "ui/play/move_list.h"

#include "ui/board/grade_style.h"
#include "ui/play/review/review_words.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace sanban::ui {

/// Draws a move's badge at the end of its row, after any loss in discs and the name of a notable grade.
class MoveList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(MoveList& list) : QStyledItemDelegate(&list), m_rows(list.m_rows) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Assessment* review = m_rows.reviewAt(index.row());
        if (review == nullptr)
            return QStyledItemDelegate::paint(painter, option, index);
        const GradeStyle style(*review);
        QColor tint = style.colour();
        tint.setAlpha(style.isNotable() ? 45 : 0);
        painter->fillRect(option.rect, tint);
        QStyledItemDelegate::paint(painter, option, index);

        const int side = option.rect.height();
        style.paint(*painter, {option.rect.right() - 0.6 * side, option.rect.top() + side / 2.0}, side / 2.0);
        const QRect room = option.rect.adjusted(
            option.fontMetrics.horizontalAdvance(index.data().toString()) + 6, 0, -side * 5 / 4, 0);
        const QString loss = ReviewWords::lossFigure(*review);
        const QString named = (style.name() + ' ' + loss).trimmed();
        const bool showsName =
            style.isNotable() && option.fontMetrics.horizontalAdvance(named) <= room.width();
        painter->setPen(option.palette.color(
            option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::Text));
        // A figure that is cut would read as another number. The tooltip always has it.
        if (option.fontMetrics.horizontalAdvance(loss) <= room.width())
            painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, showsName ? named : loss);
    }

private:
    const Rows& m_rows;
};

QVariant MoveList::Rows::data(const QModelIndex& index, int role) const {
    const Assessment* review = reviewAt(index.row());
    // The list may be too narrow for an opening rule's choices.
    if (review == nullptr && role == Qt::ToolTipRole)
        return "<p>" + index.data().toString().toHtmlEscaped() + "</p>";
    if (review == nullptr || (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole))
        return QStringListModel::data(index, role);
    const QString grade = (GradeStyle(*review).name() + ' ' + ReviewWords::lossFigure(*review)).trimmed();
    return role == Qt::ToolTipRole ? grade : index.data().toString() + ", " + grade;
}

void MoveList::Rows::setReviews(std::vector<std::shared_ptr<const Assessment>> reviews) {
    if (reviews == m_reviews)
        return;
    m_reviews = std::move(reviews);
    emit dataChanged(index(0), index(rowCount() - 1));
}

MoveList::MoveList(GameModel& model, const Presentation& presentation, PlayerNames playerNames)
    : m_model(model), m_presentation(presentation), m_playerNames(std::move(playerNames)) {
    setObjectName("moves");
    setProperty("role", "card");
    setModel(&m_rows);
    setItemDelegate(new Delegate(*this));
    setEditTriggers(NoEditTriggers);
    setUniformItemSizes(true);
    setSpacing(1);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(48);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
}

void MoveList::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const GameTree& tree = m_model.record().tree;
    const Diagram diagram = m_model.state().diagram();
    const int headIndex = m_model.line().indexOf(m_model.head());
    const std::array<QString, 2> players = m_playerNames();
    QStringList rows;
    std::vector<std::shared_ptr<const Assessment>> reviews;
    for (const LineEntry& entry : m_model.line().entries) {
        const GameTree::Node& node = tree[entry.node];
        constexpr QChar figureSpace(0x2007);
        QString row =
            QString(entry.kind == Step::Kind::Move && !entry.forced ? QString::number(entry.moveNumber) : "")
                .rightJustified(3, figureSpace);
        const QString name = m_presentation.stepName(diagram, entry, node.step, players);
        // Moves beyond the head were taken back or only tried, and must not pass for part of the game.
        row += "   " + (headIndex >= 0 && rows.size() > headIndex ? '(' + name + ')' : name);
        if (const auto others = tree[node.parent].children.size() - 1;
            entry.node != GameTree::root && others > 0)
            row += "  (+" + QString::number(others) + ')';
        if (!node.comment.empty())
            row += "  *";
        if (m_showsGrades)
            reviews.push_back(entry.forced ? nullptr : node.review);
        rows += row;
    }
    if (rows != m_rows.stringList())
        m_rows.setStringList(rows);
    m_rows.setReviews(std::move(reviews));
    setAccessibleName(tr("Moves"));
    setCurrentIndex(m_rows.index(m_model.lineIndex()));
    scrollTo(currentIndex());
}

// All that QListView adds to these two functions is accessibility events. It sends them even without the
// focus, which would pull a screen reader away from the board at every move.
void MoveList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    if (hasFocus())
        QListView::currentChanged(current, previous);
    else
        QAbstractItemView::currentChanged(current, previous); // NOLINT(bugprone-parent-virtual-call)
    if (!m_isRefreshing && current.isValid())
        m_model.step(current.row() - m_model.lineIndex());
}

void MoveList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    if (hasFocus())
        QListView::selectionChanged(selected, deselected);
    else
        QAbstractItemView::selectionChanged(selected, deselected); // NOLINT(bugprone-parent-virtual-call)
}

void MoveList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    scrollTo(currentIndex());
}

} // namespace sanban::ui
