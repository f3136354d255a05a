#pragma once

#include "core/model/game_model.h"

#include <QTimer>

#include <functional>

namespace sanban {

/// Any monotonic time.
using TimeSource = std::function<Milliseconds()>;

/// Leaves out the time in which the process was stopped or the computer slept: a gap between two readings
/// counts for one second at most. A running clock reads it several times a second.
TimeSource awakeTime(TimeSource steady = {});

/// Times the turn at the head of a game. It changes nothing: the GameSession starts it, stops it and acts on
/// it.
class GameClock : public QObject {
    Q_OBJECT

public:
    GameClock(const GameModel& model, TimeSource now);

    /// Goes on from the time that the record says the turn has taken.
    void start();
    void stop();
    bool isRunning() const { return m_startedAt.has_value(); }
    /// Whether it is running for the turn that is now at the head.
    bool isTimingHead() const { return isRunning() && m_turn == m_model.head(); }
    /// On the turn at the head.
    Milliseconds spent() const;
    bool hasRunOut() const;

    // These take the side as it is on show. They give the head's times while the game goes on, and afterwards
    // the times that the move on show left.

    /// The main time or, once that is gone, the byoyomi.
    Milliseconds shown(Side side) const;
    bool isInByoyomi(Side side) const { return isInByoyomi(readingOf(side)); }
    bool isShort(Side side) const { return isShort(readingOf(side)); }

    /// For a computer that is to act. None without a clock.
    std::optional<Milliseconds> allowance() const;
    /// Looks at the time. A timer does so several times a second.
    void tick();

signals:
    void ticked();
    /// Once in a turn, when a person's time becomes short.
    void runningShort();

private:
    struct Reading {
        Milliseconds bank; ///< The main time when the turn began.
        Milliseconds spent;
    };

    Reading readingOf(Side side) const;
    Reading actorsReading() const;
    Milliseconds left(Reading reading) const {
        return m_model.record().clock.left(reading.bank, reading.spent);
    }
    bool isInByoyomi(Reading reading) const;
    bool isShort(Reading reading) const;

    const GameModel& m_model;
    TimeSource m_now;
    QTimer m_timer;
    std::optional<Milliseconds> m_startedAt; ///< As if the turn had never been paused.
    NodeId m_turn = GameTree::root;
    bool m_hasWarned = false;
};

} // namespace sanban
