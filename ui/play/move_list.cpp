#include "ui/play/move_list.h"

#include <QScopedValueRollback>

namespace sanban::ui {

MoveList::MoveList(GameModel& model, const Presentation& presentation)
    : m_model(model), m_presentation(presentation) {
    setObjectName("moves");
    setProperty("role", "card");
    setModel(&m_rows);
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
    QStringList rows;
    for (const LineEntry& entry : m_model.line().entries) {
        const GameTree::Node& node = tree[entry.node];
        constexpr QChar figureSpace(0x2007);
        QString row =
            QString(entry.kind == Step::Kind::Move && !entry.forced ? QString::number(entry.moveNumber) : "")
                .rightJustified(3, figureSpace);
        const QString name = m_presentation.stepName(diagram, entry, node.step);
        // Moves beyond the head were taken back or only tried, and must not pass for part of the game.
        row += "   " + (headIndex >= 0 && rows.size() > headIndex ? '(' + name + ')' : name);
        if (const auto others = tree[node.parent].children.size() - 1;
            entry.node != GameTree::root && others > 0)
            row += "  (+" + QString::number(others) + ')';
        if (!node.comment.empty())
            row += "  *";
        if (m_showsGrades && node.review && !entry.forced) {
            constexpr std::array signs{"", "", "?! ", "? ", "?? "};
            const int grade = static_cast<int>(node.review->grade);
            row += QString("  · ") + signs[grade] + Presentation::gradeName(node.review->grade);
        }
        rows += row;
    }
    if (rows != m_rows.stringList())
        m_rows.setStringList(rows);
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
