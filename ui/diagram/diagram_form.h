#pragma once

#include "ui/common/settings.h"
#include "ui/diagram/diagram_request.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLineEdit;
class QRadioButton;
class QSpinBox;

namespace sanban::ui {

/// The fields for DiagramOptions. Those that are a matter of taste are remembered.
class DiagramForm : public QWidget {
    Q_OBJECT

public:
    /// The range first runs up to `shownMove`, out of the line's `moveCount`.
    DiagramForm(Settings& settings, bool isWholeGame, int shownMove, int moveCount);

    DiagramOptions options() const;

signals:
    void changed();

private:
    QCheckBox* addSwitch(QBoxLayout& column, const char* name, const QString& text);
    QWidget* makeRange(int shownMove, int moveCount);
    void showFieldsThatApply();

    Settings& m_settings;
    QRadioButton* m_wholeGame;
    QWidget* m_range;
    QSpinBox *m_firstMove, *m_lastMove;
    QCheckBox *m_numbers, *m_variations, *m_marks, *m_names, *m_colour;
    QLineEdit* m_caption;
    QComboBox* m_paper;
};

} // namespace sanban::ui
