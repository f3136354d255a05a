#pragma once

#include "core/protocol/engine_profile.h"

#include <QTableWidget>

namespace sanban::ui {

/// Edits an engine's options. It always ends in an empty row, in which to type another.
class EngineOptionsTable : public QTableWidget {
    Q_OBJECT

public:
    EngineOptionsTable();

    /// Shows the options that are set, and then the rest of those that the engine is known to have, whose
    /// values are their defaults.
    void showOptions(const std::vector<EngineOption>& set, const std::vector<EngineOption>& known);
    /// The rows that have a value, with a name or without.
    std::vector<EngineOption> options() const;

signals:
    void edited();

private:
    enum Column { Name, Value, Default, ColumnCount };

    void addRow(const EngineOption& option, const QString& standard);
    QString textAt(int row, Column column) const;
};

} // namespace sanban::ui
