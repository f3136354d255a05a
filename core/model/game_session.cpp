#include "core/model/game_session.h"

#include "core/game/replay.h"

#include <QDebug>

namespace sanban {

GameSession::GameSession(const Game& game, Record record, Config config, QObject* parent)
    : QObject(parent), m_model(game, std::move(record), config.mode), m_clock(m_model, std::move(config.now)),
      m_autosave(m_model, std::move(config.place)), m_createPlayer(std::move(config.players)),
      m_referee(config.referee), m_waitsForViewer(config.waitsForViewer && m_referee == nullptr) {
    connect(&m_model, &GameModel::settled, this, &GameSession::follow);
    connect(&m_clock, &GameClock::ticked, this, &GameSession::checkTime);
    follow();
}

GameSession::~GameSession() {
    blockSignals(true);
    close();
}

bool GameSession::isThinking() const {
    const auto asked = m_askedToDraw ? m_askedToDraw : m_askedToMove;
    return asked && m_model.record().seats[indexOf(*asked)].playerId().isComputer();
}

void GameSession::setPaused(bool paused) {
    if (m_referee != nullptr)
        return m_referee->propose(paused ? Proposal::Pause : Proposal::Resume);
    m_isPaused = paused;
    follow();
}

void GameSession::setClockHeld(bool held) {
    m_isClockHeld = held;
    followClock();
}

void GameSession::saveNow() {
    bookTime();
    m_autosave.save();
}

void GameSession::close() {
    if (std::exchange(m_isClosed, true))
        return;
    follow();
    m_autosave.close();
    m_referee = nullptr;
}

RemotePlayer* GameSession::remoteAt(Side seat) const {
    return qobject_cast<RemotePlayer*>(m_players[indexOf(seat)].get());
}

void GameSession::correctClock(Milliseconds spent) {
    m_clock.stop();
    m_model.setSpent(spent);
    followClock();
}

void GameSession::submit(Move move) {
    if (PersonPlayer* person = personAt(seatToAct()); person != nullptr && m_model.isLive())
        person->move(move);
    else
        m_model.submit(move);
}

void GameSession::resign() {
    PersonPlayer* person = personAt(personAt(seatToAct()) != nullptr ? seatToAct() : opponent(seatToAct()));
    if (person != nullptr && m_model.canResign())
        person->resign();
}

void GameSession::offerDraw() {
    if (m_referee != nullptr)
        return m_referee->propose(Proposal::Draw);
    if (PersonPlayer* person = personAt(seatToAct()); person != nullptr && m_model.isLive())
        person->offerDraw();
}

void GameSession::answerDraw(bool accepted) {
    if (PersonPlayer* person = m_askedToDraw ? personAt(*m_askedToDraw) : nullptr)
        person->answerDraw(accepted);
}

void GameSession::undo() {
    if (m_referee != nullptr)
        return m_referee->propose(Proposal::Undo);
    bookTime();
    m_model.undo();
}

void GameSession::redo() {
    if (m_referee == nullptr)
        m_model.redo();
}

bool GameSession::isRunning() const {
    if (m_referee != nullptr && m_referee->halt())
        return false;
    return !m_isClosed && !m_isPaused && !m_model.isFinished() && (m_model.isLive() || !m_waitsForViewer);
}

PersonPlayer* GameSession::personAt(Side seat) const {
    return qobject_cast<PersonPlayer*>(m_players[indexOf(seat)].get());
}

/// Brings the players and the clock into line with the model. It runs after every change.
void GameSession::follow() {
    seatPlayers();
    const bool hasHeadMoved = m_observed != m_model.head();
    if (hasHeadMoved || !isRunning())
        stopPlayers();
    if (hasHeadMoved) {
        m_observed = m_model.head();
        const Player::Position position{m_model.headState().clone(),
                                        positionLineAt(m_model.record(), m_model.head()),
                                        m_model.mainLine().entries.back().moveNumber};
        for (const auto& player : m_players)
            player->observe(position);
    }
    followClock();
    if (isRunning() && !m_askedToMove) {
        m_askedToMove = seatToAct();
        m_players[indexOf(seatToAct())]->go(m_clock.allowance());
    }
    emit stateChanged();
}

void GameSession::seatPlayers() {
    const Record& record = m_model.record();
    if (std::ranges::equal(m_seated, record.seats, {}, {}, &Seat::player))
        return;
    stopPlayers();
    m_observed.reset();
    for (const Side seat : bothSides) {
        m_seated[indexOf(seat)] = record.seats[indexOf(seat)].player;
        const Player* player = (m_players[indexOf(seat)] = m_createPlayer(record, seat)).get();
        connect(player, &Player::moved, this, [this, seat](Move move) { takeMove(seat, move); });
        connect(player, &Player::resigned, this, [this, seat] { takeResignation(seat); });
        connect(player, &Player::drawOffered, this, [this, seat] { takeDrawOffer(seat); });
        connect(player, &Player::drawAnswered, this, [this, seat](bool yes) { takeDrawAnswer(seat, yes); });
        connect(player, &Player::failed, this, &GameSession::takeFailure);
        if (const PersonPlayer* person = personAt(seat))
            connect(person, &PersonPlayer::drawAsked, this,
                    [this, seat] { emit drawAsked(m_model.headState().turn().seatOf(seat)); });
    }
}

void GameSession::followClock() {
    const bool isHeld = m_referee != nullptr ? m_referee->holdsClock(seatToAct()) : m_isClockHeld;
    const bool shouldRun = isRunning() && !isHeld && m_model.record().clock.isOn();
    if (shouldRun && m_clock.isTimingHead())
        return;
    if (m_clock.isTimingHead())
        saveNow();
    shouldRun ? m_clock.start() : m_clock.stop();
}

void GameSession::checkTime() {
    if (isMirror())
        return;
    if (m_clock.hasRunOut()) {
        m_model.conclude(Step::decide(decision::timeUp, m_model.headState().turn().actor), m_clock.spent());
    } else if (m_clock.spent() - m_model.record().spent >= checkpointInterval) {
        saveNow();
    }
}

/// Writes the turn's time so far into the record.
void GameSession::bookTime() {
    m_model.setSpent(m_clock.spent());
}

void GameSession::stopPlayers() {
    for (std::optional<Side>* asked : {&m_askedToMove, &m_askedToDraw}) {
        if (const auto seat = std::exchange(*asked, std::nullopt))
            m_players[indexOf(*seat)]->stop();
    }
}

void GameSession::takeMove(Side seat, Move move) {
    if (m_isClosed || seat != seatToAct())
        return;
    if (const auto halt = m_referee != nullptr ? m_referee->halt() : std::nullopt;
        halt && !m_model.isFinished())
        return m_model.refuse(move, *halt);
    // An illegal move goes on to the model, which tells of it.
    if (isMirror() && !m_model.headState().refusal(move))
        return m_referee->relayMove(move);
    // The move may come after the flag fell and before the clock's next tick.
    if (!isMirror() && m_clock.hasRunOut()) {
        checkTime();
        return;
    }
    m_isPaused = m_isPaused && m_model.headState().refusal(move);
    m_model.advance(move, m_clock.spent());
}

void GameSession::takeResignation(Side seat) {
    if (isMirror())
        return m_referee->relayResignation();
    m_model.conclude(Step::decide(decision::resign, m_model.headState().turn().seatOf(seat)),
                     m_clock.spent());
}

void GameSession::takeDrawOffer(Side seat) {
    if (seat != seatToAct() || m_model.isFinished())
        return;
    if (std::exchange(m_askedToDraw, opponent(seat)))
        return;
    emit stateChanged();
    m_players[indexOf(opponent(seat))]->considerDraw();
}

void GameSession::takeDrawAnswer(Side seat, bool accepted) {
    if (m_askedToDraw != seat)
        return;
    m_askedToDraw.reset();
    if (accepted) {
        m_model.conclude(Step::decide(decision::draw, Side::First), m_clock.spent());
        return;
    }
    emit stateChanged();
    emit drawDeclined();
}

void GameSession::takeFailure(const QString& message) {
    qWarning().noquote() << "A player failed:" << message;
    m_isPaused = true;
    follow();
    emit failed(message);
}

} // namespace sanban
