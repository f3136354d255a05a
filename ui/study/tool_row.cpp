#include "ui/study/tool_row.h"

#include "ui/common/widgets.h"

#include <QMenu>

namespace sanban::ui {

QToolButton* toolIcon(QAction* action) {
    QToolButton* button = flatButton(action);
    button->setProperty("role", "tool");
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    if (action->menu() != nullptr)
        button->setPopupMode(QToolButton::InstantPopup);
    // The button copies the action's own tooltip at each change, and this is connected after that.
    const auto nameKey = [=] {
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        button->setToolTip(key.isEmpty() ? action->text() : QString("%1 (%2)").arg(action->text(), key));
    };
    QObject::connect(action, &QAction::changed, button, nameKey);
    nameKey();
    return button;
}

QHBoxLayout* toolRow(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (QAction* action : actions) {
        if (action != nullptr)
            row->addWidget(toolIcon(action));
        else
            row->addStretch();
    }
    return row;
}

QVBoxLayout* paneColumn(QWidget* pane) {
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    return column;
}

} // namespace sanban::ui
