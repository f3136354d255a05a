#pragma once

#include "core/model/engine_player.h"
#include "core/network/guest.h"
#include "core/network/host.h"
#include "core/network/reasons.h"
#include "core/storage/game_store.h"
#include "tests/support/await.h"
#include "tests/support/games.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkProxy>
#include <QTemporaryDir>
#include <QWebSocket>

/// Waits until the condition holds, with patience enough for a loaded machine.
#define WAIT_UNTIL(condition)                                                                                \
    QVERIFY2(sanban::waitUntil([&] { return static_cast<bool>(condition); }), #condition)

namespace sanban {

/// Unlike QTest::qWaitFor, it does not sleep between events, which would make each move take 10 ms or more.
inline bool waitUntil(const std::function<bool()>& condition) {
    QTimer waker;
    waker.start(20);
    for (const QDeadlineTimer deadline(60'000); !condition();) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

inline Seat remoteSeat() {
    return {{}, std::string(remotePlayer)};
}

/// The steps of the main line, separated by spaces.
inline QString stepsOf(const Record& record) {
    QStringList steps;
    for (const NodeId node : record.tree.mainLine())
        steps += QString::fromStdString(record.tree[node].step.text);
    return steps.mid(1).join(' ');
}

/// One program at a table, with no window and with a folder of its own. It hosts on loopback.
class Party {
public:
    network::ConnectionLimits limits;
    TimeSource now = awakeTime();
    std::optional<Reason> endedBy;
    QStringList refusals;

    ~Party() { m_table.reset(); }

    /// Returns once it listens.
    network::Invitation host(network::SavedTable saved) {
        m_table.reset();
        m_presenter = std::make_unique<network::PagePresenter>(allGames().game(saved.record->game));
        m_table = std::make_unique<network::Host>(config(), std::move(saved), *m_presenter);
        m_table->start();
        return asHost().invitations().front();
    }

    /// A person called Hana has the first seat, unless the record has a remote player already.
    network::Invitation host(Record record) {
        if (record.seats == Seats())
            record.seats = {Seat{"Hana"}, remoteSeat()};
        return host(network::Host::newTable(std::move(record), QHostAddress::LocalHost, 0, false));
    }

    /// With no seat, it watches.
    void join(const network::Invitation& invitation, const std::optional<Seat>& self = Seat{"Taro"}) {
        m_table.reset();
        endedBy.reset();
        m_table = std::make_unique<network::Guest>(config(),
                                                   network::Guest::tableFor(invitation, savedTables()), self);
        QObject::connect(&asGuest(), &network::Guest::ended, [this](Reason why) { endedBy = why; });
        QObject::connect(&asGuest(), &network::Guest::refused,
                         [this](const QString& why) { refusals += why; });
        m_table->start();
    }

    void leave() { m_table.reset(); }

    network::Table& table() const { return *m_table; }
    network::Host& asHost() const { return dynamic_cast<network::Host&>(*m_table); }
    network::Guest& asGuest() const { return dynamic_cast<network::Guest&>(*m_table); }
    GameSession& session() const { return *m_session; }
    GameModel& model() const { return m_session->model(); }
    bool isPlaying() const { return m_table->session() != nullptr && !m_table->halt(); }
    QString steps() const { return m_session ? stepsOf(model().record()) : QString(); }
    void play(std::string_view move) const { session().submit(*model().headState().parseMove(move)); }

    QString folder() const { return m_home.path(); }
    GameStore& store() { return m_store; }
    std::vector<HistoryEntry> history() { return await(m_store.progress()).history; }
    std::vector<network::SavedTable> savedTables() {
        m_store.flush();
        return network::TableFolder(folder()).list(allGames()).tables;
    }

private:
    network::Table::Config config() {
        const auto open = [this](Record record, SavePlace place, Referee& referee) -> GameSession& {
            const Game& game = allGames().game(record.game);
            GameSession::Config session{
                .players =
                    localPlayers(game, std::make_shared<Thinker>(game, Request{.seed = 1}), Pace::instant()),
                .place = std::move(place),
                .now = now,
                .referee = &referee};
            // A rematch may be opened from inside the last session's own call.
            m_lastSession = std::exchange(
                m_session, std::make_unique<GameSession>(game, std::move(record), std::move(session)));
            return *m_session;
        };
        return {allGames(), m_store, network::TableFolder(folder()), open, limits};
    }

    QTemporaryDir m_home;
    GameStore m_store{m_home.path(), allGames()};
    std::unique_ptr<network::PagePresenter> m_presenter;
    std::unique_ptr<GameSession> m_session;
    std::unique_ptr<GameSession> m_lastSession;
    std::unique_ptr<network::Table> m_table;
};

/// A guest that sends whatever it is told to, and keeps all that it hears.
class RawGuest {
public:
    QWebSocket socket;
    QList<QJsonObject> heard;
    QString token = network::newSecret();

    explicit RawGuest(network::Invitation invitation, const QString& origin = {})
        : socket(origin), m_invitation(std::move(invitation)) {
        socket.setProxy(QNetworkProxy::NoProxy);
        QObject::connect(&socket, &QWebSocket::textMessageReceived, &socket, [this](const QString& text) {
            heard += QJsonDocument::fromJson(text.toUtf8()).object();
        });
        socket.open(m_invitation.socketUrl());
        waitUntil([this] { return socket.state() == QAbstractSocket::ConnectedState || isClosed(); });
    }
    ~RawGuest() { socket.disconnect(&socket); }

    bool isClosed() const { return socket.state() == QAbstractSocket::UnconnectedState; }
    void send(const QJsonObject& message) {
        socket.sendTextMessage(QJsonDocument(message).toJson(QJsonDocument::Compact));
    }

    /// `keys` add to those of a watcher's greeting, or replace them.
    void greet(const QJsonObject& keys = {}) {
        QJsonObject hello{{"type", "hello"},
                          {"version", network::protocolVersion},
                          {"secret", m_invitation.secret},
                          {"token", token}};
        for (const QString& key : keys.keys())
            hello[key] = keys[key];
        send(hello);
    }

    /// Waits for a message of that type, and forgets it and all before it. Empty if the connection ends
    /// first.
    QJsonObject take(const QString& type) {
        const auto find = [&] {
            return std::ranges::find(heard, QJsonValue(type),
                                     [](const QJsonObject& each) { return each["type"]; });
        };
        waitUntil([&] { return find() != heard.end() || isClosed(); });
        if (find() == heard.end())
            return {};
        QJsonObject found = *find();
        heard.erase(heard.begin(), std::next(find()));
        return found;
    }

private:
    network::Invitation m_invitation;
};

} // namespace sanban
