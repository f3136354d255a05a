#pragma once

#include "core/model/game_session.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace sanban::ui {

enum class Rematch { Same, OtherSide, NextOpponent };

/// What comes after a game, beside its final position: news of the Auto level, and the ways to go on.
class EndingPanel : public QWidget {
    Q_OBJECT

public:
    explicit EndingPanel(const GameSession& session);

    void refresh();

signals:
    void rematchWanted(sanban::ui::Rematch rematch);
    void reviewWanted();

private:
    QString autoNews() const;

    const GameSession& m_session;
    const GameModel& m_model;
    QLabel* m_news;
    QPushButton *m_next, *m_again, *m_changeSides, *m_review;
};

/// The level after the one that the person has just beaten, if they have and there is one.
std::optional<int> nextLevelAfter(const GameModel& model);

} // namespace sanban::ui
