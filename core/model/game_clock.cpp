#include "core/model/game_clock.h"

namespace sanban {

using namespace std::chrono_literals;

TimeSource awakeTime(TimeSource steady) {
    if (!steady) {
        steady = [] {
            return std::chrono::duration_cast<Milliseconds>(
                std::chrono::steady_clock::now().time_since_epoch());
        };
    }
    return [steady, last = steady(), awake = 0ms]() mutable {
        const Milliseconds now = steady();
        return awake += std::min<Milliseconds>(now - std::exchange(last, now), 1s);
    };
}

GameClock::GameClock(const GameModel& model, TimeSource now) : m_model(model), m_now(std::move(now)) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &GameClock::tick);
}

void GameClock::start() {
    m_hasWarned = m_hasWarned && m_turn == m_model.head();
    m_turn = m_model.head();
    m_startedAt = m_now() - m_model.record().spent;
    m_timer.start(0);
}

void GameClock::stop() {
    m_startedAt.reset();
    m_timer.stop();
}

Milliseconds GameClock::spent() const {
    return isTimingHead() ? m_now() - *m_startedAt : m_model.record().spent;
}

bool GameClock::hasRunOut() const {
    return isTimingHead() && left(actorsReading()) == 0ms;
}

Milliseconds GameClock::shown(Side side) const {
    const Reading reading = readingOf(side);
    return isInByoyomi(reading) ? left(reading) : std::max(reading.bank - reading.spent, 0ms);
}

std::optional<Milliseconds> GameClock::allowance() const {
    const TimeControl& control = m_model.record().clock;
    const Reading reading = actorsReading();
    return control.isOn() ? std::optional(control.allowance(reading.bank, reading.spent)) : std::nullopt;
}

void GameClock::tick() {
    if (!isTimingHead())
        return;
    const Reading reading = actorsReading();
    // A guest's clock goes on ticking at zero, until the host says that the time has run out.
    m_timer.start(left(reading) > 0ms ? std::min(left(reading), 200ms) : 200ms);
    const bool isPerson = m_model.record().seats[indexOf(m_model.headState().turn().seat())].isHuman();
    if (isPerson && isShort(reading) && left(reading) > 0ms && !std::exchange(m_hasWarned, true))
        emit runningShort();
    emit ticked();
}

GameClock::Reading GameClock::readingOf(Side side) const {
    const Record& record = m_model.record();
    const Side seat = m_model.state().turn().seatOf(side);
    if (m_model.isFinished())
        return {record.banksAt(record.current)[indexOf(seat)], 0ms};
    return {record.banksAt(m_model.head())[indexOf(seat)],
            seat == m_model.headState().turn().seat() ? spent() : 0ms};
}

GameClock::Reading GameClock::actorsReading() const {
    return {m_model.record().banksAt(m_model.head())[indexOf(m_model.headState().turn().seat())], spent()};
}

bool GameClock::isInByoyomi(Reading reading) const {
    return m_model.record().clock.byoyomi > 0ms && reading.bank <= reading.spent;
}

bool GameClock::isShort(Reading reading) const {
    const TimeControl& control = m_model.record().clock;
    return left(reading) <=
           std::min<Milliseconds>(10s, (control.byoyomi > 0ms ? control.byoyomi : control.main) / 2);
}

} // namespace sanban
