#include "ui/common/game_table.h"

#include <QEvent>
#include <QHeaderView>

namespace sanban::ui {

GameTable::GameTable() {
    setModel(&m_rows);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setResizeContentsPrecision(30);
    horizontalHeader()->setMaximumSectionSize(400);
}

void GameTable::setRows(const QStringList& headers, int count, RowMaker rowAt) {
    m_rows.reset(headers, count, std::move(rowAt));
    fitToText();
    selectRow(0);
}

void GameTable::setDense() {
    m_isDense = true;
    fitToText();
}

void GameTable::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitToText();
}

void GameTable::fitToText() {
    if (m_isDense)
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    for (int column = 0; column < m_rows.columnCount({}) - 1; ++column)
        setColumnWidth(
            column,
            std::clamp(std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + 8,
                       50, std::max(190, window()->width() / 4)));
}

std::optional<int> GameTable::chosenRow() const {
    return currentIndex().isValid() ? std::optional(currentIndex().row()) : std::nullopt;
}

void GameTable::Rows::reset(const QStringList& headers, int count, RowMaker rowAt) {
    beginResetModel();
    m_headers = headers;
    m_count = count;
    m_rowAt = std::move(rowAt);
    m_made.clear();
    endResetModel();
}

void GameTable::Rows::refresh() {
    m_made.clear();
    emit dataChanged(index(0, 0), index(m_count - 1, columnCount({}) - 1));
}

QVariant GameTable::Rows::data(const QModelIndex& index, int role) const {
    if (role == Qt::DecorationRole && m_iconAt) {
        const QIcon icon = m_iconAt(index.row(), index.column());
        return icon.isNull() ? QVariant() : icon;
    }
    if (role != Qt::DisplayRole)
        return {};
    if (!m_made.contains(index.row()))
        m_made[index.row()] = m_rowAt(index.row());
    return m_made[index.row()].value(index.column());
}

QVariant GameTable::Rows::headerData(int section, Qt::Orientation orientation, int role) const {
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headers.value(section) : QVariant();
}

} // namespace sanban::ui
