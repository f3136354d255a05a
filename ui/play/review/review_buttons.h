#pragma once

#include "ui/common/widgets.h"

namespace sanban::ui {

/// A button that emits one of its owner's signals. It has an action of the same name.
template <class Owner>
QPushButton* signalButton(Owner* owner, const char* name, void (Owner::*signal)(), const QIcon& icon = {}) {
    return pushButton(makeAction(
        owner, name, [owner, signal] { (owner->*signal)(); }, {}, icon));
}

/// Gives a button its text, and shows it only while it is of use.
inline void offer(QPushButton* button, const QString& text, bool isVisible) {
    button->setText(text);
    button->setVisible(isVisible);
}

} // namespace sanban::ui
