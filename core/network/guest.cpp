#include "core/network/guest.h"

#include "core/network/message_values.h"
#include "core/network/reasons.h"
#include "core/record/text.h"
#include "core/storage/game_store.h"
#include "core/support/words.h"

#include <QNetworkProxy>

namespace sanban::network {

SavedTable Guest::newTable(const Invitation& invitation) {
    return {.id = GameStore::newKey(), .invitation = invitation, .tokens = {newSecret()}};
}

SavedTable Guest::tableFor(const Invitation& invitation, const std::vector<SavedTable>& saved) {
    for (SavedTable table : saved) {
        // A host that moves to another address keeps its secret. A game that was found nearby has only its
        // address.
        const bool isSame = invitation.secret.isEmpty()
                                ? table.invitation.socketUrl() == invitation.socketUrl()
                                : table.invitation.secret == invitation.secret;
        if (!table.isHost && isSame) {
            table.invitation = {invitation.host, invitation.port, table.invitation.secret};
            return table;
        }
    }
    return newTable(invitation);
}

Guest::Guest(Config config, SavedTable saved, std::optional<Seat> self)
    : Table(std::move(config), std::move(saved)), m_self(std::move(self)),
      m_hasReachedHost(this->saved().record.has_value()) {
    m_watchdog.setSingleShot(true);
    m_retry.setSingleShot(true);
    connect(&m_watchdog, &QTimer::timeout, this, &Guest::loseConnection);
    connect(&m_retry, &QTimer::timeout, this, &Guest::connectToHost);
}

Guest::~Guest() {
    Guest::close();
}

void Guest::start() {
    if (const auto seat = ownSeat(); seat && m_self)
        saved().record->seats[indexOf(*seat)].player = m_self->player;
    if (saved().record)
        openSession(true);
    connectToHost();
    emit changed();
}

void Guest::close() {
    const bool wasOpen = std::exchange(m_link, Link::Ended) != Link::Ended;
    if (wasOpen && (isFinished() || invitation().secret.isEmpty()))
        forget();
    else if (session() != nullptr && ownSeat() && !isFinished())
        save();
    dropSocket();
    release();
}

void Guest::answer(bool isAccepted) {
    if (const auto offer = question())
        send(guest::Answer{offer->proposal, isAccepted});
}

void Guest::say(Reason phrase) {
    send(guest::Say{phrase});
}

std::optional<Reason> Guest::halt() const {
    if (m_link == Link::Connected)
        return Table::halt();
    return m_link == Link::HostLeft ? reason::hostLeft
           : m_link == Link::Ended  ? reason::disconnected
                                    : reason::connecting;
}

bool Guest::canPropose(Proposal proposal) const {
    return m_link == Link::Connected && Table::canPropose(proposal);
}

void Guest::propose(Proposal proposal) {
    send(guest::Propose{proposal});
}

void Guest::relayMove(Move move) {
    // A second click must not replace a move that is on its way.
    if (!m_unconfirmed)
        send(m_unconfirmed.emplace(guest::Play{positionId(), move}));
}

void Guest::relayResignation() {
    send(m_unconfirmed.emplace(guest::Resign{positionId()}));
}

void Guest::connectToHost() {
    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_socket->setMaxAllowedIncomingFrameSize(config().limits.hostMessageBytes);
    m_socket->setMaxAllowedIncomingMessageSize(config().limits.hostMessageBytes);
    connect(m_socket, &QWebSocket::connected, this, &Guest::greet);
    connect(m_socket, &QWebSocket::textMessageReceived, this, &Guest::read);
    // Soon, and not at once, because messages that came just before the end have not been delivered yet.
    connect(m_socket, &QWebSocket::stateChanged, this, [this](QAbstractSocket::SocketState state) {
        if (state == QAbstractSocket::UnconnectedState)
            m_watchdog.start(0);
    });
    m_watchdog.start(config().limits.greeting);
    m_socket->open(invitation().socketUrl());
}

/// The token must be on disk before the host hears it, or a kill could leave a seat that nobody can take
/// again.
void Guest::greet() {
    const auto sayHello = [this, socket = m_socket] {
        const QString name = m_self ? nameOf(*m_self) : saved().name;
        if (socket && socket == m_socket)
            send(guest::Hello{invitation().secret, saved().tokens[0], wire::fittedName(name),
                              m_self.has_value()});
    };
    m_hasReachedHost = true;
    m_self ? save(sayHello) : sayHello();
}

void Guest::loseConnection() {
    dropSocket();
    if (!m_hasReachedHost || invitation().secret.isEmpty())
        return end(reason::unreachable, wordsOf(reason::unreachable));
    const ConnectionLimits& limits = config().limits;
    m_retry.start(m_link == Link::Connected
                      ? limits.firstRetry
                      : std::clamp(2 * m_retry.intervalAsDuration(), limits.firstRetry, limits.longestRetry));
    m_isDone = isFinished();
    setLink(m_link == Link::HostLeft ? m_link : Link::Connecting);
}

void Guest::dropSocket() {
    m_watchdog.stop();
    m_retry.stop();
    if (const QPointer socket = std::exchange(m_socket, nullptr)) {
        socket->disconnect(this);
        if (socket->state() == QAbstractSocket::ConnectedState)
            socket->close();
        else if (socket->state() != QAbstractSocket::UnconnectedState)
            socket->abort();
        socket->deleteLater();
    }
}

void Guest::end(Reason why, const QString& message) {
    dropSocket();
    // With no game to go on with, there is nothing to keep.
    if (isFinished() || (!saved().record && why != reason::unreachable) || invitation().secret.isEmpty())
        forget();
    m_isDone = isFinished();
    setLink(Link::Ended);
    emit ended(why, message);
}

void Guest::send(const GuestMessage& message) {
    if (m_socket) {
        m_socket->sendTextMessage(writeGuestMessage(message));
        m_socket->flush();
    }
}

void Guest::read(const QString& text) {
    if (m_socket->state() == QAbstractSocket::ConnectedState)
        m_watchdog.start(config().limits.silence);
    try {
        std::visit(
            Overloaded{[this](const host::Update& update) { takeUpdate(update); },
                       [this](const host::Welcome& welcome) { saved().invitation.secret = welcome.secret; },
                       [this](host::Knocking) { setLink(Link::Knocking); },
                       [this](const host::Said& phrase) { emit said(phrase); },
                       [this](const host::Answered& result) { emit answered(result); },
                       [this](const host::Refused& refusal) { takeRefusal(refusal); },
                       [this](host::Ping) { send(guest::Pong{}); }},
            readHostMessage(text.toUtf8(), config().catalog));
    } catch (const Error& error) {
        end(error.reason(), wordsOf(error));
    }
}

void Guest::takeUpdate(const host::Update& update) {
    // The host may show the game as it stood just before it gave this guest a seat.
    if (m_self && !update.seat && m_link != Link::Connected)
        return;
    if (m_self && !update.seat)
        throw Error(reason::seatTaken);
    const bool isBack = m_link != Link::Connected;
    const QString before = session() != nullptr ? positionId() : QString();
    if (update.game.id != saved().gameId || session() == nullptr || update.seat != ownSeat())
        beginGame(update);
    GameModel& model = session()->model();
    const auto* play = m_unconfirmed ? std::get_if<guest::Play>(&*m_unconfirmed) : nullptr;
    if (play != nullptr && play->position != update.game.positionId())
        m_unconfirmed.reset();
    std::array names = update.game.names();
    if (update.seat)
        names[indexOf(*update.seat)] = model.record().seats[indexOf(*update.seat)].name;
    nameSeats(model, names);
    update.game.mirrorTo(model);
    if (isFinished())
        m_unconfirmed.reset();
    session()->correctClock(update.game.record.spent);

    m_link = Link::Connected;
    setStatus(update.status);
    if (isBack && m_unconfirmed)
        send(*m_unconfirmed);
    if (isBack || before != positionId())
        saveProgress();
}

void Guest::takeRefusal(const host::Refused& refusal) {
    const bool mayComeBack = refusal.reason == reason::hostLeft || refusal.reason == reason::silent ||
                             refusal.reason == reason::tooFast;
    if (!refusal.isFinal) {
        // A stale move was played already, or is about a position that is gone. The next update settles both.
        if (refusal.reason == reason::stalePosition)
            return;
        m_unconfirmed.reset();
        emit refused(refusal.words);
    } else if (mayComeBack) {
        m_link = refusal.reason == reason::hostLeft ? Link::HostLeft : m_link;
        loseConnection();
    } else {
        end(refusal.reason, refusal.words);
    }
}

void Guest::beginGame(const host::Update& update) {
    Record record = update.game.record;
    if (update.seat && !m_self)
        throw Error(reason::badMessage, "seat");
    if (m_self && !m_self->isHuman() &&
        std::ranges::count(config().catalog.game(record.game).computerPlayers(), m_self->player) == 0)
        throw Error(reason::unknownPlayer, m_self->player);
    if (update.seat)
        record.seats[indexOf(*update.seat)] = *m_self;
    closeSession();
    saved().record = std::move(record);
    saved().gameId = update.game.id;
    saved().key = GameStore::newKey();
    m_unconfirmed.reset();
    m_isDone = false;
    // Before the session opens, so that the game cannot reach the history under a key that a kill would lose.
    if (m_self)
        save();
    m_link = Link::Connecting;
    openSession(m_self.has_value());
}

void Guest::saveProgress() {
    const auto confirmEnd = [this, game = saved().gameId, wasFinished = isFinished()] {
        if (!wasFinished || game != saved().gameId)
            return;
        if (ownSeat())
            send(guest::Seen{game});
        m_isDone = true;
        emit changed();
    };
    ownSeat() ? save(confirmEnd) : afterSaves(confirmEnd);
}

void Guest::setLink(Link link) {
    m_link = link;
    setStatus(status());
}

QString Guest::positionId() const {
    return SharedGame::positionId(saved().gameId, session()->model().record());
}

} // namespace sanban::network
