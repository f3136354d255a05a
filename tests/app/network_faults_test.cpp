#include "core/record/sanban_format.h"
#include "tests/app/program.h"
#include "tests/support/tables.h"

#include <QWebSocketServer>

using namespace sanban;
using namespace sanban::network;

namespace {

enum Fault { Cut, Delay, KillHost, KillGuest, FaultKinds };
using FaultCounts = std::array<int, FaultKinds>;

/// One game between two real programs. The guest reaches the host through a relay, which reads all that
/// passes and causes the faults.
class FaultyGame : public QObject {
public:
    FaultyGame(int seed, FaultCounts& counts)
        : m_random(seed), m_counts(counts), m_seed(QString::number(seed)) {
        const QList<QStringList> games{{"othello", "--main-time", "3600"},
                                       {"dobutsu"},
                                       {"gomoku", "--rule", "freestyle", "--size", "9"},
                                       {"gomoku", "--opening", "soosorv8", "--byoyomi", "600"}};
        m_game = games[seed % games.size()];
        m_relay.setProxy(QNetworkProxy::NoProxy);
        m_relay.listen(QHostAddress::LocalHost);
        connect(&m_relay, &QWebSocketServer::newConnection, this, &FaultyGame::connectGuest);
        connect(&m_host, &QProcess::readyReadStandardOutput, this, &FaultyGame::readInvitation);
        start(m_host);
    }
    ~FaultyGame() override {
        m_host.disconnect(this);
        kill(m_host);
        kill(m_guest);
        for (QWebSocket* socket : findChildren<QWebSocket*>() + m_relay.findChildren<QWebSocket*>())
            socket->abort();
    }

    bool isOver() const {
        return !m_trouble.isEmpty() || (hasGame("host") && hasGame("guest")) || hasFailed(m_host) ||
               hasFailed(m_guest);
    }

    void check() {
        const QString said = "seed " + m_seed + ": " + m_trouble + m_host.readAllStandardError() +
                             m_guest.readAllStandardError();
        QVERIFY2(m_trouble.isEmpty() && historyOf("host").size() == 1 && historyOf("guest").size() == 1,
                 qPrintable(said));
        const Record hosts = readSanbanFile(historyOf("host")[0].filePath(), allGames());
        const Record guests = readSanbanFile(historyOf("guest")[0].filePath(), allGames());
        QCOMPARE(stepsOf(guests), stepsOf(hosts));
        QCOMPARE(stepsOf(hosts), m_shown);
        QVERIFY(stateAt(allGames().game(hosts.game), hosts, hosts.tree.head())->outcome().isOver());
        for (const NodeId node : hosts.tree.mainLine())
            QCOMPARE(guests.tree[node].banks, hosts.tree[node].banks);
    }

private:
    QFileInfoList historyOf(const QString& side) const {
        return QDir(m_homes.filePath(side + "/games/history")).entryInfoList({"*.sanban"});
    }
    bool hasGame(const QString& side) const { return !historyOf(side).isEmpty(); }
    static bool hasFailed(const QProcess& process) {
        return process.state() == QProcess::NotRunning && process.exitCode() != 0;
    }

    static void kill(QProcess& process) {
        process.kill();
        process.waitForFinished();
    }

    /// Each start has another seed, so a move that was lost would be chosen differently the second time.
    void start(QProcess& process) {
        const bool isHost = &process == &m_host;
        const Invitation relayed{"127.0.0.1", m_relay.serverPort(), m_invitation.secret};
        const QStringList command = isHost ? QStringList{"host", "--listen", "127.0.0.1"} + m_game
                                           : QStringList{"join", relayed.link()};
        startProgram(process, "sanban-cli",
                     command + QStringList{"--player", "level1", "--seed", QString::number(m_random.next())},
                     m_homes.filePath(isHost ? "host" : "guest"));
    }

    void readInvitation() {
        const QString link = m_host.canReadLine()
                                 ? QJsonDocument::fromJson(m_host.readLine())["invitation"].toString()
                                 : QString();
        if (link.isEmpty())
            return;
        const QString secret = std::exchange(m_invitation, Invitation::parse(link)).secret;
        if (secret.isEmpty())
            start(m_guest);
        else if (secret != m_invitation.secret && !hasGame("guest"))
            m_trouble = "The host began another game.";
    }

    void connectGuest() {
        QWebSocket* guest = m_relay.nextPendingConnection();
        auto* host = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
        m_link = guest;
        host->setProxy(QNetworkProxy::NoProxy);
        for (QWebSocket* end : {guest, host}) {
            // They are only closed here. Destroying one that was still open has crashed inside Qt 6.4.
            const auto closeBoth = [guest, host](QAbstractSocket::SocketState state) {
                for (QWebSocket* each : {guest, host}) {
                    if (state == QAbstractSocket::UnconnectedState && each->state() != state)
                        each->abort();
                }
            };
            connect(end, &QWebSocket::stateChanged, this, closeBoth, Qt::QueuedConnection);
        }
        connect(host, &QWebSocket::textMessageReceived, this, &FaultyGame::checkUpdate);
        relay(guest, host);
        relay(host, guest);
        host->open(m_invitation.socketUrl());
    }

    /// Messages keep their order, as on a real connection.
    void relay(QWebSocket* from, QWebSocket* to) {
        const auto queue = std::make_shared<QStringList>();
        auto* delay = new QTimer(to);
        delay->setSingleShot(true);
        const auto deliver = [=] {
            while (!queue->isEmpty() && !delay->isActive() && to->state() == QAbstractSocket::ConnectedState)
                to->sendTextMessage(queue->takeFirst());
        };
        connect(delay, &QTimer::timeout, to, deliver);
        connect(to, &QWebSocket::connected, to, deliver);
        connect(from, &QWebSocket::textMessageReceived, to, [=, this](const QString& text) {
            queue->append(text);
            maybeFail(*delay);
            deliver();
        });
    }

    /// Whatever a host has once shown must stay in the game.
    void checkUpdate(const QString& text) {
        const HostMessage message = readHostMessage(text.toUtf8(), allGames());
        if (const auto* update = std::get_if<host::Update>(&message)) {
            const QString steps = stepsOf(update->game.record);
            if (!steps.startsWith(m_shown))
                m_trouble = m_shown + " became " + steps;
            m_shown = steps;
        }
    }

    void maybeFail(QTimer& delay) {
        constexpr int messagesPerFault = 14;
        if (m_random.below(messagesPerFault) != 0)
            return;
        const auto fault = static_cast<Fault>(m_random.below(FaultKinds));
        if (fault == Delay) {
            ++m_counts[Delay];
            delay.start(m_random.below(80));
            return;
        }
        // A little later, so that it strikes while a program is reading, judging or saving.
        QTimer::singleShot(m_random.below(6), Qt::PreciseTimer, this, [this, fault] {
            QProcess& victim = fault == KillHost ? m_host : m_guest;
            if (victim.state() != QProcess::Running || (fault == Cut && !m_link))
                return;
            ++m_counts[fault];
            if (fault == Cut) {
                m_link->abort();
            } else {
                kill(victim);
                start(victim);
            }
        });
    }

    Random m_random;
    FaultCounts& m_counts;
    QString m_seed;
    QStringList m_game;
    QTemporaryDir m_homes;
    Invitation m_invitation;
    QString m_shown;
    QString m_trouble;
    QPointer<QWebSocket> m_link;
    QWebSocketServer m_relay{QString(), QWebSocketServer::NonSecureMode};
    QProcess m_host;
    QProcess m_guest;
};

} // namespace

/// SANBAN_RANDOM_SEED gives another 200 games.
class NetworkFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void bothRecordsAgreeWhateverFails() {
        constexpr int games = 200;
        constexpr int atOnce = 8;
        const int firstSeed = qEnvironmentVariableIntValue("SANBAN_RANDOM_SEED") * games;
        FaultCounts counts{};
        std::list<FaultyGame> running;
        for (int begun = 0; begun < games || !running.empty();) {
            while (begun < games && running.size() < atOnce)
                running.emplace_back(firstSeed + begun++, counts);
            const auto findOver = [&] { return std::ranges::find_if(running, &FaultyGame::isOver); };
            const bool hasEnded = QTest::qWaitFor([&] { return findOver() != running.end(); }, 120'000);
            const auto game = hasEnded ? findOver() : running.begin();
            game->check();
            if (QTest::currentTestFailed())
                return;
            running.erase(game);
        }
        qInfo("%d cuts, %d delays, %d hosts killed, %d guests killed", counts[Cut], counts[Delay],
              counts[KillHost], counts[KillGuest]);
        QVERIFY(std::ranges::min(counts) >= games / 2);
    }
};

QTEST_GUILESS_MAIN(NetworkFaultsTest)
#include "network_faults_test.moc"
