#pragma once

#include "core/model/game_session.h"
#include "ui/play/board_page.h"

namespace sanban::ui {

/// Stops a person once before each move that loses at once, and shows why. Being stopped counts as help.
class SafetyNet : public QObject {
    Q_OBJECT

public:
    /// Owned by the page.
    SafetyNet(BoardPage& page, GameSession& session, Settings& settings);

    QAction* action() const { return m_action; }
    /// True if it has asked about the move, which must then not be played.
    bool intercept(Move move);

private:
    bool isOnByDefault() const;

    BoardPage& m_page;
    GameSession& m_session;
    QAction* m_action;
    std::vector<Move> m_askedAbout; ///< In the position on show.
};

} // namespace sanban::ui
