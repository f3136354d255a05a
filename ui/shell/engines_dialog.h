#pragma once

#include "core/protocol/engine_trial.h"
#include "core/support/background_job.h"
#include "ui/board/presentation.h"
#include "ui/common/settings.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace sanban::ui {

class EngineOptionsTable;

/// Adds, edits and removes the user's own engines. Only its Test button starts one.
class EnginesDialog : public QDialog {
    Q_OBJECT

public:
    /// Deletes itself when closed.
    EnginesDialog(const Presentations& presentations, Settings& settings, QWidget* parent);

    void accept() override;

private:
    QWidget* createForm(const Presentations& presentations);
    void add();
    void remove();
    void browse();
    void test();
    void showTrial(const EngineTrial& trial);
    void endTest();
    void showChosen();
    void keepEdits();
    static QString programFaultOf(const EngineProfile& profile);
    QString faultOf(const EngineProfile& profile) const;

    Settings& m_settings;
    std::vector<EngineProfile> m_profiles;
    Protocols m_protocols;
    /// By program, the options that a test has found.
    QHash<QString, std::vector<EngineOption>> m_knownOptions;
    BackgroundJob m_trial;
    QListWidget* m_list;
    QWidget* m_form;
    QLineEdit *m_name, *m_program, *m_arguments;
    QComboBox* m_protocol;
    QDoubleSpinBox* m_seconds;
    EngineOptionsTable* m_options;
    QPushButton* m_test;
    QLabel* m_verdict;
    QLabel* m_fault;
    bool m_isShowing = false;
};

} // namespace sanban::ui
