#pragma once

#include "ui/board/presentation.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace sanban::ui {

/// Asks for a new repertoire's name and side. It deletes itself when closed.
class RepertoireDialog : public QDialog {
    Q_OBJECT

public:
    RepertoireDialog(const Presentation& presentation, Side side, QWidget* parent);

    QString name() const;
    Side side() const;

private:
    QLineEdit* m_name;
    QComboBox* m_side;
};

} // namespace sanban::ui
