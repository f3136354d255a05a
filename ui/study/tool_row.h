#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace sanban::ui {

/// A small button with only an icon, for the row of tools over a pane. Its tooltip names it and its key.
QToolButton* toolIcon(QAction* action);
/// A row of such buttons. A null entry pushes the rest to the far end.
QHBoxLayout* toolRow(const QList<QAction*>& actions);
/// Lays a pane out from top to bottom, with no margin.
QVBoxLayout* paneColumn(QWidget* pane);

} // namespace sanban::ui
