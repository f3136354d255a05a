#pragma once

#include "core/game/game.h"
#include "core/game/record.h"

#include <QObject>

namespace sanban {

/// Whoever holds a seat. A GameSession tells it what happened, to move and to stop, and it answers by signal.
/// It may answer at any later time, but never from inside one of these calls.
class Player : public QObject {
    Q_OBJECT

public:
    /// Where play stands.
    struct Position {
        std::shared_ptr<const State> state;
        std::string positionLine;
        int moveNumber = 0;
    };

    /// Comes whenever the head moves, and before the first `go`.
    virtual void observe(const Position& /*position*/) {}
    /// It is this player's turn. `allowance` is the time worth spending on it, if there is a clock.
    virtual void go(std::optional<Milliseconds> /*allowance*/) {}
    /// No answer is wanted any more, to `go` or to an offer.
    virtual void stop() {}
    /// The opponent offers a draw. Answer with `drawAnswered`.
    virtual void considerDraw() = 0;

signals:
    void moved(sanban::Move move);
    void resigned();
    void drawOffered();
    void drawAnswered(bool accepted);
    /// It cannot move. The message is translated plain text.
    void failed(const QString& message);
};

/// A person at this computer, for whom the window or the terminal acts.
class PersonPlayer final : public Player {
    Q_OBJECT

public:
    void considerDraw() override { emit drawAsked(); }

    void move(Move chosen) { emit moved(chosen); }
    void resign() { emit resigned(); }
    void offerDraw() { emit drawOffered(); }
    void answerDraw(bool accepted) { emit drawAnswered(accepted); }

signals:
    void drawAsked();
};

/// Whoever plays from another computer, for whom the host acts. They are told of the game, and asked about a
/// draw, by the session's Referee.
class RemotePlayer final : public Player {
    Q_OBJECT

public:
    void considerDraw() override {}

    void move(Move chosen) { emit moved(chosen); }
    void resign() { emit resigned(); }
};

/// Makes the player of one of a record's seats.
using PlayerFactory = std::function<std::unique_ptr<Player>(const Record& record, Side seat)>;

} // namespace sanban
