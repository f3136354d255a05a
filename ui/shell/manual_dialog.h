#pragma once

#include <QDialog>

class QComboBox;
class QLabel;
class QTextBrowser;

namespace sanban::ui {

/// The player's manual from `docs/manual`, in the language on screen, under a list of its sections.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    explicit ManualDialog(QWidget* parent);

private:
    void load();
    void showSection(int index);
    void followScrolling();
    int topOf(int section) const;

    QLabel* m_label;
    QComboBox* m_sections;
    QTextBrowser* m_text;
};

} // namespace sanban::ui
