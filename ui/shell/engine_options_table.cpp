#include "ui/shell/engine_options_table.h"

#include <QHeaderView>

#include <algorithm>

namespace sanban::ui {

EngineOptionsTable::EngineOptionsTable() : QTableWidget(0, ColumnCount) {
    setObjectName("options");
    setAccessibleName(tr("Options"));
    setHorizontalHeaderLabels({tr("Option"), tr("Value"), tr("Default")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    // Tab must lead on to the dialog's buttons. The arrow keys move between the cells.
    setTabKeyNavigation(false);
    connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) {
        if (column != Default && state() != EditingState)
            editItem(item(row, column));
    });
    connect(this, &QTableWidget::cellChanged, this, [this](int row) {
        if (row == rowCount() - 1 && !(textAt(row, Name) + textAt(row, Value)).isEmpty())
            addRow({}, {});
        emit edited();
    });
}

void EngineOptionsTable::showOptions(const std::vector<EngineOption>& set,
                                     const std::vector<EngineOption>& known) {
    setRowCount(0);
    for (const EngineOption& option : set) {
        const auto same = std::ranges::find(known, option.name, &EngineOption::name);
        addRow(option, same == known.end() ? QString() : same->value);
    }
    for (const EngineOption& option : known) {
        if (std::ranges::count(set, option.name, &EngineOption::name) == 0)
            addRow({option.name}, option.value);
    }
    addRow({}, {});
    setColumnHidden(Default, std::ranges::all_of(known, &QString::isEmpty, &EngineOption::value));
}

std::vector<EngineOption> EngineOptionsTable::options() const {
    std::vector<EngineOption> options;
    for (int row = 0; row < rowCount(); ++row) {
        if (!textAt(row, Value).isEmpty())
            options.push_back({textAt(row, Name), textAt(row, Value)});
    }
    return options;
}

void EngineOptionsTable::addRow(const EngineOption& option, const QString& standard) {
    const QSignalBlocker filling(this);
    const int row = rowCount();
    insertRow(row);
    setItem(row, Name, new QTableWidgetItem(option.name));
    setItem(row, Value, new QTableWidgetItem(option.value));
    setItem(row, Default, new QTableWidgetItem(standard));
    item(row, Default)->setFlags(Qt::NoItemFlags);
}

QString EngineOptionsTable::textAt(int row, Column column) const {
    return item(row, column)->text().simplified();
}

} // namespace sanban::ui
