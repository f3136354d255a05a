#pragma once

#include "ui/play/setup.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;

namespace sanban::ui {

class ClockField;

class SetupDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { NewGame, PlayOn };

    /// Deletes itself when closed. To play on, only the players are asked for.
    SetupDialog(const Presentation& presentation, const Settings& settings, const Setup& setup, int autoLevel,
                Purpose purpose, QWidget* parent);

    Setup setup() const;

private:
    void addPlayer(QFormLayout& form, Side side);
    void addOption(QFormLayout& form, const OptionText& option);
    void addHandicap(QFormLayout& form);
    void reconcile(const std::string& changed);
    bool isValid(const Options& options) const;

    const Presentation& m_presentation;
    const Settings& m_settings;
    Setup m_setup;
    int m_autoLevel;
    std::array<QComboBox*, 2> m_players{};
    std::map<std::string, QComboBox*> m_options;
    QCheckBox* m_balanced = nullptr;
    QComboBox* m_handicap = nullptr;
    ClockField* m_clock = nullptr;
};

} // namespace sanban::ui
