#pragma once

#include "ui/board/presentation.h"

#include <QDialog>

namespace sanban::ui {

/// How to play, illustrated by the game's own scene. It is not modal, and deletes itself when closed.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(const Presentation& presentation, int firstSection, QWidget* parent);
};

} // namespace sanban::ui
