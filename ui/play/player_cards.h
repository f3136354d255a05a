#pragma once

#include "ui/play/board_page.h"
#include "ui/play/player_card.h"

namespace sanban::ui {

/// Decides what the two cards show: the near player's at the bottom, moods, and two people's running score.
class PlayerCards : public QObject {
    Q_OBJECT

public:
    /// Owned by the page.
    PlayerCards(BoardPage& page, GameSession& session, Services& services);

    /// For the page to place.
    PlayerCard* farCard() const { return m_far; }
    PlayerCard* nearCard() const { return m_near; }

    /// `isResultShown` is false while an ending plays, so that no face gives it away.
    void refresh(const People& people, bool isResultShown);

private:
    bool hasTwoPeople() const;
    /// That of the position on the board.
    std::optional<int> scoreOf(Side side) const;
    int winsOf(Side side) const;

    BoardPage& m_page;
    GameSession& m_session;
    const GameModel& m_model;
    PlayerCard* m_far;
    PlayerCard* m_near;
    QAction* m_faceToFace;
    std::map<std::string, int> m_earlierWins; ///< By profile.
    bool m_isResultShown = true;
};

} // namespace sanban::ui
