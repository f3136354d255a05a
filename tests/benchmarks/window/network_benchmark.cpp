// How long a move takes from one guest to the other through the real window, on loopback and with 30
// watchers, and the longest that the window's thread is kept from its events meanwhile. Run it on a display,
// on a quiet machine.
#include "tests/benchmarks/timing.h"
#include "tests/benchmarks/window/stall_meter.h"
#include "tests/support/hosting.h"

#include <QThread>

using namespace sanban;
using namespace sanban::network;

namespace {

constexpr int watcherCount = 30;
constexpr int moveCount = 300;

/// Unlike RawGuest it reads only what it must, so that the guests' own work is not measured as the host's.
class LightGuest {
public:
    QString latest; ///< The last update.

    LightGuest(const Invitation& invitation, guest::Hello hello) {
        hello.secret = invitation.secret;
        hello.token = newSecret();
        QObject::connect(&m_socket, &QWebSocket::connected, [this, hello] { send(hello); });
        QObject::connect(&m_socket, &QWebSocket::textMessageReceived, [this](const QString& text) {
            if (text == pingMessage())
                send(guest::Pong{});
            else if (text.contains(u"\"position\""))
                latest = text;
        });
        m_socket.setProxy(QNetworkProxy::NoProxy);
        m_socket.open(invitation.socketUrl());
        waitUntil([this] { return !latest.isEmpty(); });
    }

    void send(const GuestMessage& message) {
        m_socket.sendTextMessage(writeGuestMessage(message));
        m_socket.flush();
    }
    host::Update update() const {
        return std::get<host::Update>(readHostMessage(latest.toUtf8(), allGames()));
    }

private:
    QWebSocket m_socket;
};

/// Random moves ten times a second, with rematches. Two thirds of the watchers are browsers, in three
/// languages.
void playAsGuests(const Game& game, const Invitation& invitation) {
    std::list<LightGuest> watchers;
    for (int index = 0; index < watcherCount; ++index)
        watchers.emplace_back(invitation,
                              guest::Hello{.isPage = index < 20, .language = ui::languages()[index % 3].id});
    std::array players{LightGuest(invitation, {.wantsSeat = true}),
                       LightGuest(invitation, {.wantsSeat = true})};
    const auto pause = [] { waitUntil([end = QDeadlineTimer(100)] { return end.hasExpired(); }); };
    Random random(1);
    guest::Play play;
    int mover = 0;
    const auto prepare = [&](int /*index*/) {
        const auto stateOf = [&](const host::Update& update) {
            return stateAt(game, update.game.record, update.game.record.tree.head());
        };
        for (pause(); stateOf(players[0].update())->outcome().isOver(); pause()) {
            for (LightGuest& player : players)
                player.send(guest::Propose{Proposal::Rematch});
            waitUntil([&] { return !stateOf(players[0].update())->outcome().isOver(); });
        }
        const host::Update update = players[0].update();
        const auto state = stateOf(update);
        play = {update.game.positionId(), random.pick(state->legalMoves())};
        mover = update.seat == state->turn().seat() ? 0 : 1;
    };
    printTimes(
        std::string(game.id()).c_str(), moveCount,
        [&](int /*index*/) {
            players[mover].send(play);
            waitUntil([&] { return !players[1 - mover].latest.contains('"' + play.position + '"'); });
        },
        prepare);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const WindowFixture fixture("ja", makePresentations(allGames()), Pace());
    fixture.find<QAction>("animation").setChecked(true);
    for (const char* game : {"gomoku", "othello", "dobutsu"}) {
        const Invitation invitation = hostInWindow(fixture, game, [&] { fixture.pick("mode", "guests"); });
        const std::unique_ptr<QThread> guests(
            QThread::create(playAsGuests, std::cref(allGames().game(game)), invitation));
        const double stall = longestStall([&] { guests->start(); }, [&] { return guests->isFinished(); });
        std::printf("  %-24s longest stall %.1f ms\n", "", stall);
        fixture.window().network().closeTable();
    }
}
