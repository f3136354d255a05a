#include "core/network/message_values.h"
#include "tests/fuzz/message_check.h"
#include "tests/support/tables.h"

#include <QTcpSocket>

using namespace sanban;
using namespace sanban::network;
using namespace std::chrono_literals;

/// What a host refuses. After each test, the game that was going on all the while must still go on.
class GuardTest : public QObject {
    Q_OBJECT

private slots:
    void init() { begin({}); }

    void cleanup() {
        QCOMPARE(m_host->steps(), "f5");
        m_guest->play("d6");
        WAIT_UNTIL(m_guest->steps() == "f5 d6");
    }

    void aBadGreetingIsToldWhyAndNothingElse_data() {
        QTest::addColumn<QJsonObject>("keys");
        QTest::addColumn<QString>("why");
        QTest::newRow("wrong secret") << QJsonObject{{"secret", newSecret()}} << "not-invited";
        QTest::newRow("no secret") << QJsonObject{{"secret", ""}} << "not-invited";
        QTest::newRow("newer version")
            << QJsonObject{{"version", protocolVersion + 1}, {"token", 7}} << "other-version";
        QTest::newRow("no token") << QJsonObject{{"token", ""}} << "bad-message";
        QTest::newRow("taken seat") << QJsonObject{{"play", true}} << "seat-taken";
        QTest::newRow("long name") << QJsonObject{{"name", QString(longestName + 1, 'x')}} << "bad-name";
        QTest::newRow("escape in name") << QJsonObject{{"name", "\x1b[2J"}} << "bad-name";
        QTest::newRow("no greeting") << QJsonObject{{"type", "say"}, {"phrase", "oops"}} << "not-invited";
    }
    void aBadGreetingIsToldWhyAndNothingElse() {
        QFETCH(QJsonObject, keys);
        QFETCH(QString, why);
        RawGuest stranger(m_invitation);
        stranger.greet(keys);
        WAIT_UNTIL(stranger.isClosed());
        QCOMPARE(stranger.heard.size(), 1);
        QCOMPARE(stranger.heard[0]["reason"].toString(), why);
    }

    void anotherVersionIsExplained() {
        const auto message =
            readHostMessage(R"({"type": "closed", "reason": "other-version", "version": 7})", allGames());
        QVERIFY(std::get<host::Refused>(message).words.endsWith(
            "The host has version 7, and this program has version 1."));
    }

    void anotherSitesPageCannotOpenASocket() {
        QVERIFY(RawGuest(m_invitation, "http://elsewhere.invalid").isClosed());
        QVERIFY(RawGuest(m_invitation, "null").isClosed());
        QVERIFY(!RawGuest(m_invitation, QString("http://127.0.0.1:%1").arg(m_invitation.port)).isClosed());
    }

    void aWatcherChangesNothing() {
        RawGuest watcher(m_invitation);
        watcher.greet();
        const QJsonValue position = watcher.take("update")["position"];
        for (const QJsonObject& message :
             {moveTo(position, "d6"), QJsonObject{{"type", "resign"}, {"position", position}},
              QJsonObject{{"type", "propose"}, {"proposal", "pause"}},
              QJsonObject{{"type", "say"}, {"phrase", "oops"}}}) {
            watcher.send(message);
            QCOMPARE(watcher.take("refused")["reason"].toString(), "only-watching");
        }
        watcher.send({{"type", "sit"}, {"seat", "second"}});
        QCOMPARE(watcher.take("refused")["reason"].toString(), "seat-taken");
    }

    void aPlayersWrongMovesAreRefused() {
        Party host;
        RawGuest player(host.host(recordOf("othello", "")));
        player.greet({{"play", true}});
        const auto refusalOf = [&](const QJsonObject& message) {
            player.send(message);
            return player.take("refused")["reason"].toString();
        };
        const QJsonValue first = player.take("update")["position"];
        QCOMPARE(refusalOf(moveTo(first, "f5")), "others-turn");
        host.play("f5");
        const QJsonValue second =
            SharedGame::positionId(first.toString().section(':', 0, 0), host.model().record());
        QCOMPARE(refusalOf(moveTo(first, "d6")), "stale-position");
        QCOMPARE(refusalOf(moveTo(second, "a1")), host.model().state().refusal(Move::at(0))->reason.id());
        QCOMPARE(refusalOf({{"type", "move"}, {"position", second}, {"from", -1}, {"to", 99'999}}),
                 "not-a-move");
        QCOMPARE(refusalOf({{"type", "move"}, {"position", second}, {"from", -99'999}, {"to", -1}}),
                 "not-a-move");
        QCOMPARE(refusalOf({{"type", "propose"}, {"proposal", "rematch"}}), "not-now");
        // Nobody can agree to their own proposal.
        player.send({{"type", "propose"}, {"proposal", "pause"}});
        player.send({{"type", "answer"}, {"proposal", "pause"}, {"accept", true}});
        player.send(moveTo(second, "d6"));
        QCOMPARE(refusalOf(moveTo(second, "d6")), "stale-position");
        QCOMPARE(host.steps(), "f5 d6");
    }

    void anOversizedMessageEndsItsConnection_data() {
        QTest::addColumn<int>("frameBytes");
        QTest::newRow("in one frame") << (1 << 20);
        QTest::newRow("in fragments") << 100;
    }
    void anOversizedMessageEndsItsConnection() {
        QFETCH(int, frameBytes);
        RawGuest guest(m_invitation);
        guest.socket.setOutgoingFrameSize(frameBytes);
        guest.greet({{"padding", QString(ConnectionLimits().guestMessageBytes, 'x')}});
        WAIT_UNTIL(guest.isClosed());
        QVERIFY(guest.take("welcome").isEmpty());
    }

    void aFloodEndsItsConnection() {
        for (const bool isControlFrames : {false, true}) {
            RawGuest guest(m_invitation);
            guest.greet();
            QVERIFY(!guest.take("update").isEmpty());
            for (int count = 0; count < 2000; ++count)
                isControlFrames ? guest.socket.ping(QByteArray(100, 'x')) : guest.send({{"type", "pong"}});
            // Well before its silence would.
            QVERIFY(guest.take("closed")["reason"] != "silent");
            WAIT_UNTIL(guest.isClosed());
            WAIT_UNTIL(m_host->table().status().watchers == 0);
        }
    }

    void silentGuestsAreDropped() {
        begin({.greeting = 1s, .heartbeat = 50ms, .silence = 1s});
        QTcpSocket mute;
        mute.setProxy(QNetworkProxy::NoProxy);
        mute.connectToHost(m_invitation.host, m_invitation.port);
        mute.write("GET / HT");
        RawGuest shy(m_invitation);
        RawGuest deaf(m_invitation);
        deaf.greet();
        QCOMPARE(shy.take("closed")["reason"].toString(), "silent");
        QCOMPARE(deaf.take("closed")["reason"].toString(), "silent");
        WAIT_UNTIL(mute.state() == QAbstractSocket::UnconnectedState);
        WAIT_UNTIL(m_guest->isPlaying());
    }

    void aCrowdCannotKeepAPlayerOut() {
        begin({.strangers = 3, .watchers = 2, .greeting = 1h, .silence = 1h});
        m_guest->leave();
        std::list<RawGuest> crowd;
        for (int count = 0; count < 3; ++count) {
            crowd.emplace_back(m_invitation).greet();
            QCOMPARE(crowd.back().take("update").isEmpty(), count == 2);
        }
        QCOMPARE(crowd.back().heard.at(0)["reason"].toString(), "table-full");
        std::array<QTcpSocket, 8> idle;
        for (QTcpSocket& socket : idle) {
            socket.setProxy(QNetworkProxy::NoProxy);
            socket.connectToHost(m_invitation.host, m_invitation.port);
            crowd.emplace_back(m_invitation);
        }
        WAIT_UNTIL(idle[0].state() == QAbstractSocket::UnconnectedState &&
                   std::next(crowd.begin(), 3)->isClosed());
        m_guest->join(m_invitation);
        WAIT_UNTIL(m_guest->isPlaying());
    }

    void aKnockIsLetInOnlyByTheHost() {
        Reception reception(QHostAddress::LocalHost, 0, newSecret(), true, {.knocks = 2});
        QStringList admitted;
        connect(&reception, &Reception::admitted, [&](Channel* channel, const guest::Hello& hello) {
            channel->setParent(this);
            admitted += hello.name;
        });
        const Invitation place{"127.0.0.1", reception.port()};
        RawGuest browser(place, QString("http://127.0.0.1:%1").arg(place.port));
        browser.greet();
        QCOMPARE(browser.take("closed")["reason"].toString(), "not-invited");
        std::array<RawGuest, 3> guests{RawGuest(place), RawGuest(place), RawGuest(place)};
        for (int index = 0; index < 3; ++index) {
            guests[index].greet({{"name", QString::number(index)}});
            QCOMPARE(guests[index].take("knocking").isEmpty(), index == 2);
        }
        reception.answerKnock(guests[1].token, true);
        QCOMPARE(admitted, QStringList());
        reception.answerKnock(guests[0].token, false);
        QCOMPARE(guests[0].take("closed")["reason"].toString(), "not-admitted");
        reception.answerKnock(guests[1].token, true);
        QCOMPARE(admitted, QStringList{"1"});
    }

    void onlyEmbeddedFilesAreServed_data() {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("the page") << QByteArray("GET /SECRET") << 200 << QByteArray("/page.js");
        QTest::newRow("with a query") << QByteArray("GET /SECRET?from=chat") << 200 << QByteArray("/page.js");
        QTest::newRow("a script") << QByteArray("GET /link.js") << 200 << QByteArray("WebSocket");
        QTest::newRow("no secret") << QByteArray("GET /") << 404 << QByteArray("not valid");
        QTest::newRow("the page by name") << QByteArray("GET /index.html") << 404 << QByteArray("not valid");
        QTest::newRow("another file") << QByteArray("GET /../style.qss") << 404 << QByteArray("not valid");
        QTest::newRow("a post") << QByteArray("POST /SECRET") << 405 << QByteArray("default-src 'none'");
        QTest::newRow("not HTTP") << QByteArray("\1\2") << 400 << QByteArray("default-src 'none'");
    }
    void onlyEmbeddedFilesAreServed() {
        QFETCH(QByteArray, request);
        QFETCH(int, status);
        QFETCH(QByteArray, content);
        QTcpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(m_invitation.host, m_invitation.port);
        socket.write(request.replace("SECRET", m_invitation.secret.toUtf8()) +
                     " HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n");
        WAIT_UNTIL(socket.state() == QAbstractSocket::UnconnectedState);
        const QByteArray response = socket.readAll();
        QCOMPARE(response.split(' ').value(1).toInt(), status);
        QVERIFY(response.contains(content));
    }

    void nothingListensAfterTheHostLeaves() {
        Party host;
        const Invitation invitation = host.host(recordOf("othello", ""));
        QVERIFY(!RawGuest(invitation).isClosed());
        host.table().close();
        Party guest;
        guest.join(invitation);
        WAIT_UNTIL(guest.endedBy == reason::unreachable);
    }

    void invitationsAndNamesAreChecked() {
        QCOMPARE(Invitation::parse(' ' + m_invitation.link() + '\n'), m_invitation);
        const Invitation inBrackets{"::1", 8000, newSecret()};
        QCOMPARE(Invitation::parse(inBrackets.link()), inBrackets);
        for (const QString& link :
             {QString(), m_invitation.link().chopped(1), m_invitation.link().replace("http", "file")})
            QVERIFY_THROWS_EXCEPTION(Error, Invitation::parse(link));
        QVERIFY(wire::isFitName(wire::fittedName(QString("😀").repeated(longestName))));
        QCOMPARE(wire::fittedName(QString("a") + QChar(0x202e) + "b\nc"), "ab c");
    }

    void theFuzzCorpusIsReadable() {
        const QFileInfoList files =
            QDir(SANBAN_SOURCE_DIR "/tests/fixtures/messages").entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& info : files) {
            QFile file(info.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY2(checkMessage(file.readAll().toStdString()), qPrintable(info.fileName()));
        }
    }

private:
    void begin(const ConnectionLimits& limits) {
        m_guest = std::make_unique<Party>();
        m_host = std::make_unique<Party>();
        m_host->limits = limits;
        m_invitation = m_host->host(recordOf("othello", "f5"));
        m_guest->join(m_invitation);
        WAIT_UNTIL(m_guest->isPlaying());
    }

    QJsonObject moveTo(const QJsonValue& position, std::string_view cell) const {
        return {{"type", "move"},
                {"position", position},
                {"from", noCell},
                {"to", m_host->model().state().parseMove(cell)->to}};
    }

    std::unique_ptr<Party> m_host;
    std::unique_ptr<Party> m_guest;
    Invitation m_invitation;
};

QTEST_GUILESS_MAIN(GuardTest)
#include "guard_test.moc"
