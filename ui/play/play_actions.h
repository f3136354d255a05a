#pragma once

#include "core/model/adviser.h"
#include "core/model/game_session.h"
#include "ui/play/board_page.h"

namespace sanban::ui {

/// What a person can do in a game besides moving, and the questions that go with it. In study, undo and redo
/// act on edits.
class PlayActions : public QObject {
    Q_OBJECT

public:
    /// Owned by the page.
    PlayActions(BoardPage& page, GameSession& session, Adviser& adviser);

    QAction* undo() const { return m_undo; }
    QAction* redo() const { return m_redo; }
    QAction* draw() const { return m_draw; }
    QAction* pause() const { return m_pause; }
    /// Those that have a button beside the board.
    QList<QAction*> buttons() const { return {m_undo, m_redo, m_hint, m_pass, m_resign}; }
    QList<QAction*> all() const { return buttons() + QList{m_draw, m_pause}; }

    /// After the game or the language has changed.
    void refresh();

private:
    bool isPlaying() const { return m_model.mode() == GameModel::Mode::Play; }
    bool isOpponentsTurn() const {
        return m_model.isLive() && !m_model.isFinished() && !m_model.isPersonsTurn();
    }
    void refreshProposals(const Referee& referee);
    void refreshUndo();
    void askToResign();
    void askAboutDraw(Side side);

    BoardPage& m_page;
    GameSession& m_session;
    GameModel& m_model;
    QAction *m_undo, *m_redo, *m_hint, *m_pass, *m_resign, *m_draw, *m_pause;
    bool m_wasOpponentsTurn;
};

} // namespace sanban::ui
