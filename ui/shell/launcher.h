#pragma once

#include "ui/shell/game_card.h"

namespace sanban::ui {

/// A card for each game, with the profile and the language above, and the other places in the program below.
class Launcher : public QWidget {
    Q_OBJECT

public:
    Launcher(const Presentations& presentations, const Profiles& profiles, const QList<QAction*>& languages,
             const QList<QAction*>& places, const QList<QAction*>& adultPlaces);

    void showProgress(const Progress& progress);

signals:
    void chosen(sanban::ui::GameCard::Choice choice, const sanban::ui::Presentation* game);
    void profilesWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refreshProfile();
    void refreshPlaces();

    const Profiles& m_profiles;
    QLabel* m_name;
    QLabel* m_invitation;
    QPushButton* m_profile;
    QList<QPushButton*> m_adultPlaces;
    std::vector<GameCard*> m_cards;
};

} // namespace sanban::ui
