#pragma once

#include "ui/play/setup.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace sanban::ui {

class ClockField;

/// The part of the set-up that a child does not need: any player for either side, the rules and the clock.
class ClubOptions : public QWidget {
    Q_OBJECT

public:
    /// With `hasRules` false, it has only the players.
    ClubOptions(const Presentation& presentation, const Settings& shared, const Setup& setup, int autoLevel,
                bool hasRules);

    /// One of `playersFor`.
    std::string player(Side side) const;
    void setPlayer(Side side, const std::string& player);
    /// For a game whose players are chosen in another way.
    void hidePlayers();
    /// An opening of either kind needs the usual start, so a handicap rules both out.
    void setHandicapped(bool isHandicapped);
    /// Puts the rules, the opening and the clock into a set-up.
    void applyRules(Setup& setup) const;

signals:
    void playersChanged();

private:
    void addOption(QFormLayout& form, const OptionText& option);
    void reconcile(const std::string& changed);
    Options options() const;
    bool isValid(const Options& options) const;

    const Game& m_game;
    Options m_given;
    std::array<QComboBox*, 2> m_players{};
    std::map<std::string, QComboBox*> m_options;
    QCheckBox* m_balanced = nullptr;
    ClockField* m_clock = nullptr;
};

} // namespace sanban::ui
