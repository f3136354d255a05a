#include "core/network/host.h"

#include "core/network/discovery.h"
#include "core/network/message_values.h"
#include "core/network/reasons.h"
#include "core/record/text.h"
#include "core/storage/game_store.h"

namespace sanban::network {

SavedTable Host::newTable(Record record, const QHostAddress& address, quint16 port, bool isListed) {
    record.info["date"] = currentRecordDate();
    const int presetSteps = static_cast<int>(record.tree.mainLine().size()) - 1;
    return {.id = GameStore::newKey(),
            .isHost = true,
            .invitation = {address.toString(), port, newSecret()},
            .gameId = newSecret(),
            .key = GameStore::newKey(),
            .record = std::move(record),
            .isPortChosen = port != 0,
            .isListed = isListed,
            .presetSteps = presetSteps};
}

Host::Host(Config config, SavedTable saved, const PagePresenter& presenter)
    : Table(std::move(config), std::move(saved)),
      m_game(this->config().catalog.game(this->saved().record->game)), m_audience(m_game, presenter) {
    connect(&m_audience, &Audience::received, this, &Host::take);
    connect(&m_audience, &Audience::left, this, &Host::publishStatus);
    // It saves the time that the turn has taken, and corrects the guests' clocks.
    m_checkpoint.setInterval(GameSession::checkpointInterval);
    connect(&m_checkpoint, &QTimer::timeout, this, [this] {
        if (session() != nullptr && session()->clock().isRunning())
            publish();
    });
}

Host::~Host() {
    Host::close();
}

QList<Invitation> Host::invitations() const {
    QList<Invitation> all;
    for (const QHostAddress& address : addressesFor(QHostAddress(saved().invitation.host)))
        all += {address.toString(), saved().invitation.port, saved().invitation.secret};
    return all;
}

void Host::answerKnock(const QString& token, bool isAdmitted) {
    if (m_reception)
        m_reception->answerKnock(token, isAdmitted);
}

void Host::freeSeat(Side seat) {
    if (status().presenceOf(seat) != Presence::Away)
        return;
    saved().tokens[indexOf(seat)].clear();
    m_offer.reset();
    rename(seat, {});
    publish();
}

bool Host::isDelivered() const {
    return isFinished() && std::ranges::all_of(bothSides, [this](Side seat) {
               return saved().tokens[indexOf(seat)].isEmpty() || saved().hasSeenEnd[indexOf(seat)];
           });
}

void Host::beginAnother(Record record) {
    std::array<QString, 2> tokens;
    for (const Side from : bothSides) {
        const QString& token = saved().tokens[indexOf(from)];
        const auto to = std::ranges::find_if(bothSides, [&](Side seat) {
            return record.seats[indexOf(seat)].player == remotePlayer && tokens[indexOf(seat)].isEmpty();
        });
        if (m_audience.channelOf(token) != nullptr && to != bothSides.end()) {
            tokens[indexOf(*to)] = token;
            record.seats[indexOf(*to)].name = session()->model().record().seats[indexOf(from)].name;
        }
    }
    replaceGame(std::move(record), tokens);
}

void Host::start() {
    Invitation& place = saved().invitation;
    const auto listenOn = [&](quint16 port) {
        return std::make_unique<Reception>(QHostAddress(place.host), port, place.secret, saved().isListed,
                                           config().limits);
    };
    try {
        m_reception = listenOn(place.port);
    } catch (const Error&) {
        if (place.port == 0 || saved().isPortChosen)
            throw;
        // Another program has taken the port since this game was last hosted.
        m_reception = listenOn(0);
        m_hasMoved = true;
    }
    place.port = m_reception->port();
    connect(m_reception.get(), &Reception::admitted, this, &Host::admit);
    connect(m_reception.get(), &Reception::knockChanged, this, &Table::changed);
    if (saved().isListed) {
        m_beacon = std::make_unique<Beacon>([this] {
            const Record& record = *saved().record;
            return NearbyGame{{{}, saved().invitation.port},
                              QString::fromUtf8(m_game.id()),
                              wire::fittedName(saved().name),
                              status().hasOpenSeat(),
                              record.options,
                              record.clock};
        });
    }
    m_checkpoint.start();
    beginGame();
    afterSaves([this] {
        emit listening();
        emit changed();
    });
}

void Host::close() {
    if (!m_reception)
        return release();
    m_checkpoint.stop();
    m_beacon.reset();
    m_reception.reset();
    const bool isUntouched = saved().tokens == std::array<QString, 2>() &&
                             std::ssize(saved().record->tree.mainLine()) == saved().presetSteps + 1;
    const bool isForGood = m_isAbandoned || isUntouched || isDelivered();
    m_audience.dismissAll(isForGood ? reason::hostClosed : reason::hostLeft);
    isForGood ? forget() : save();
    release();
}

void Host::say(Reason phrase) {
    if (ownSeat())
        tell({*ownSeat(), phrase});
}

void Host::replaceGame(Record record, const std::array<QString, 2>& tokens) {
    session()->model().disconnect(this);
    closeSession();
    SavedTable next = newTable(std::move(record), {}, 0, saved().isListed);
    next.id = saved().id;
    next.invitation = saved().invitation;
    next.name = saved().name;
    next.tokens = tokens;
    saved() = std::move(next);
    beginGame();
}

void Host::beginGame() {
    m_offer.reset();
    // Before the session opens, so that no computer moves while a seat is open.
    setStatus(currentStatus());
    openSession(true);
    const GameModel& model = session()->model();
    connect(&model, &GameModel::moved, this, &Host::dropLapsedOffer);
    connect(&model, &GameModel::finished, this, [this] {
        if (isFinished() && m_offer && m_offer->proposal != Proposal::Rematch)
            m_offer.reset();
        // Before the autosave, so that the last move need not wait for the history to be written.
        publish();
        emit changed();
    });
    connect(&model, &GameModel::edited, this, &Host::publish);
    publish();
}

void Host::admit(Channel* channel, const guest::Hello& hello) {
    // The old connection is most likely one whose loss has not been noticed yet.
    if (Channel* old = m_audience.channelOf(hello.token))
        m_audience.dismiss(old, reason::replaced);
    const bool isPlayer = seatOf(hello.token).has_value();
    const auto open =
        std::ranges::find(bothSides, Presence::Open, [this](Side seat) { return status().presenceOf(seat); });
    const bool takesSeat = !isPlayer && hello.wantsSeat;
    const bool isFull = !isPlayer && !takesSeat && status().watchers >= config().limits.watchers;
    if (isFull || (takesSeat && open == bothSides.end()))
        return channel->close(isFull ? reason::tableFull : reason::seatTaken);
    channel->send(welcomeMessage(saved().invitation.secret));
    m_audience.add(channel, hello);
    if (takesSeat)
        seatGuest(hello.token, *open, hello.name);
    else
        publishStatus();
}

std::optional<Reason> Host::seatGuest(const QString& token, Side seat, const QString& name) {
    if (seatOf(token) || status().presenceOf(seat) != Presence::Open)
        return reason::seatTaken;
    if (!wire::isFitName(name))
        return reason::badName;
    saved().tokens[indexOf(seat)] = token;
    rename(seat, name.simplified());
    publish();
    return std::nullopt;
}

void Host::rename(Side seat, const QString& name) {
    GameModel& model = session()->model();
    std::array names{model.record().seats[0].name, model.record().seats[1].name};
    names[indexOf(seat)] = name.toStdString();
    nameSeats(model, names);
}

std::optional<Side> Host::seatOf(const QString& token) const {
    for (const Side seat : bothSides) {
        if (isSameSecret(token, saved().tokens[indexOf(seat)]))
            return seat;
    }
    return std::nullopt;
}

void Host::take(Channel* channel, const QString& token, const GuestMessage& message) {
    if (const auto* look = std::get_if<guest::Look>(&message))
        return m_audience.look(channel, *look);
    std::optional<Refusal> refusal;
    if (const auto* sit = std::get_if<guest::Sit>(&message)) {
        if (const auto why = seatGuest(token, sit->seat, sit->name))
            refusal = {*why};
    } else {
        const auto seat = seatOf(token);
        refusal = seat ? takeFromPlayer(*seat, message) : Refusal{reason::onlyWatching};
    }
    if (refusal)
        m_audience.refuse(channel, *refusal);
}

std::optional<Refusal> Host::takeFromPlayer(Side seat, const GuestMessage& message) {
    std::optional<Refusal> refusal;
    std::visit(Overloaded{[&](const guest::Play& play) { refusal = takeMove(seat, play); },
                          [&](const guest::Resign& resign) { refusal = takeResignation(seat, resign); },
                          [&](const guest::Propose& propose) {
                              if (const auto why = takeOffer({propose.proposal, seat}))
                                  refusal = {*why};
                          },
                          [&](const guest::Answer& answer) { takeAnswer(seat, answer); },
                          [&](const guest::Say& say) {
                              tell({seat, say.phrase});
                          },
                          [&](const guest::Seen& seen) {
                              bool& hasSeen = saved().hasSeenEnd[indexOf(seat)];
                              if (seen.game == saved().gameId && isFinished() &&
                                  !std::exchange(hasSeen, true))
                                  save([this] { emit changed(); });
                          },
                          [&](const auto&) { refusal = {reason::badMessage}; }},
               message);
    return refusal;
}

std::optional<Refusal> Host::takeMove(Side seat, const guest::Play& play) {
    const GameModel& model = session()->model();
    const State& state = model.headState();
    if (play.position != SharedGame::positionId(saved().gameId, model.record()))
        return Refusal{reason::stalePosition};
    if (isFinished())
        return Refusal{reason::gameOver};
    if (const auto why = halt())
        return Refusal{*why};
    if (state.turn().seat() != seat)
        return Refusal{reason::othersTurn};
    // The rules are only ever asked about cells that a board has, and answers that they offer.
    const int cells = state.diagram().cellCount();
    const bool isKnown = play.move.from >= noCell ? play.move.from < cells && play.move.to < cells
                                                  : std::ranges::count(state.legalMoves(), play.move) > 0;
    if (auto refusal = isKnown ? state.refusal(play.move) : Refusal{reason::notAMove})
        return refusal;
    session()->remoteAt(seat)->move(play.move);
    return std::nullopt;
}

/// It holds even if the opponent's move has crossed it.
std::optional<Refusal> Host::takeResignation(Side seat, const guest::Resign& resign) {
    if (!resign.position.startsWith(saved().gameId) || isFinished())
        return Refusal{reason::gameOver};
    if (status().hasOpenSeat())
        return Refusal{reason::seatOpen};
    session()->remoteAt(seat)->resign();
    return std::nullopt;
}

void Host::tell(const host::Said& phrase) {
    m_audience.tell(phrase);
    emit said(phrase);
}

TableStatus Host::currentStatus() const {
    TableStatus now{.watchers = m_audience.count(),
                    .isPaused = saved().isPaused,
                    .allowsHelp = saved().allowsHelp,
                    .presetSteps = saved().presetSteps,
                    .offer = m_offer};
    for (const Side seat : bothSides) {
        const QString& token = saved().tokens[indexOf(seat)];
        const bool isConnected = m_audience.channelOf(token) != nullptr;
        now.presence[indexOf(seat)] = isConnected || seat == ownSeat() ? Presence::Here
                                      : token.isEmpty()                ? Presence::Open
                                                                       : Presence::Away;
        now.watchers -= isConnected ? 1 : 0;
    }
    return now;
}

void Host::publish() {
    if (m_reception && session() != nullptr)
        save(publication());
}

void Host::publishStatus() {
    if (m_reception && session() != nullptr)
        afterSaves(publication());
}

/// Notes how things stand now, and returns the call that shows that to the guests.
std::function<void()> Host::publication() {
    if (const TableStatus now = currentStatus(); now != status())
        setStatus(now);
    const SharedGame game =
        SharedGame::of(saved().gameId, session()->model().record(), session()->clock().spent());
    return [this, shown = Audience::Publication{game, status(), saved().tokens}] {
        m_audience.publish(shown);
        emit published();
    };
}

} // namespace sanban::network
