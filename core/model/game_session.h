#pragma once

#include "core/model/autosave.h"
#include "core/model/game_clock.h"
#include "core/model/player.h"
#include "core/model/referee.h"

namespace sanban {

/// Runs one game, with no widget: it asks each player to move, keeps the clock, and saves. The window, the
/// terminal and `match` all drive this class.
class GameSession : public QObject {
    Q_OBJECT

public:
    struct Config {
        PlayerFactory players;
        GameModel::Mode mode = GameModel::Mode::Play;
        SavePlace place; ///< By default nothing is saved.
        /// Whether the players and the clock wait while an earlier move or a variation is on show.
        bool waitsForViewer = true;
        TimeSource now = awakeTime();
        /// For a game between computers, which never waits for a viewer. It must last until `close`.
        Referee* referee = nullptr;
    };

    /// A kill costs the clock at most this much of the turn that was being played.
    static constexpr Milliseconds checkpointInterval{5000};

    /// Throws Error as GameModel does.
    GameSession(const Game& game, Record record, Config config, QObject* parent = nullptr);
    ~GameSession() override;

    /// For looking about, study and notes. Moves in play go through the session, which times them.
    GameModel& model() { return m_model; }
    const GameModel& model() const { return m_model; }
    GameClock& clock() { return m_clock; }
    Autosave& autosave() { return m_autosave; }

    /// Whether a computer is choosing a move, or weighing a draw.
    bool isThinking() const;
    bool isPaused() const {
        return m_isPaused || (m_referee != nullptr && m_referee->halt() == reason::paused);
    }
    /// Stops the players and the clock. A person's move ends the pause. With a referee, it only asks for
    /// that.
    void setPaused(bool paused);
    /// Stops the clock alone, as while a dialog keeps the person from the board. A referee overrules it.
    void setClockHeld(bool held);
    /// Saves the game with the time that this turn has taken so far.
    void saveNow();
    /// Stops everything for good, saves, and lets other running copies have the game.
    void close();

    // For a game between computers.

    /// Null for any other game, and after `close`.
    Referee* referee() const { return m_referee; }
    /// Whether the engine may help the person. Both players must agree to that, until the game is over.
    bool allowsHelp() const {
        return m_referee == nullptr || m_model.isFinished() || m_referee->allowsHelp();
    }
    /// Null unless the seat's player is remote.
    RemotePlayer* remoteAt(Side seat) const;
    void followReferee() { follow(); }
    /// Takes over the time that the turn has taken on the host's clock.
    void correctClock(Milliseconds spent);

    // What a person at this computer does. With a referee, undo and a draw are proposals, and there is no
    // redo.

    /// Their move in play, or any move in study. One that cannot be made is told by GameModel::illegalMove.
    void submit(Move move);
    /// The person to act resigns or, on the other's turn, the only person.
    void resign();
    /// Only on a person's own turn.
    void offerDraw();
    /// After `drawAsked`.
    void answerDraw(bool accepted);
    void undo();
    void redo();

signals:
    /// `isThinking` or `isPaused` may have changed.
    void stateChanged();
    /// The person who holds this side is offered a draw.
    void drawAsked(sanban::Side side);
    void drawDeclined();
    /// A player cannot move. The game is paused, and going on asks again.
    void failed(const QString& message);

private:
    bool isRunning() const;
    bool isMirror() const { return m_referee != nullptr && m_referee->isElsewhere(); }
    Side seatToAct() const { return m_model.headState().turn().seat(); }
    PersonPlayer* personAt(Side seat) const;

    void follow();
    void seatPlayers();
    void followClock();
    void checkTime();
    void bookTime();
    void stopPlayers();

    void takeMove(Side seat, Move move);
    void takeResignation(Side seat);
    void takeDrawOffer(Side seat);
    void takeDrawAnswer(Side seat, bool accepted);
    void takeFailure(const QString& message);

    GameModel m_model;
    GameClock m_clock;
    Autosave m_autosave;
    PlayerFactory m_createPlayer;
    Referee* m_referee;
    bool m_waitsForViewer;

    std::array<std::unique_ptr<Player>, 2> m_players; ///< By seat.
    std::array<std::string, 2> m_seated;              ///< The texts that they were made from.
    std::optional<NodeId> m_observed;                 ///< The head that they were last told of.
    std::optional<Side> m_askedToMove;
    std::optional<Side> m_askedToDraw;
    bool m_isPaused = false;
    bool m_isClockHeld = false;
    bool m_isClosed = false;
};

} // namespace sanban
