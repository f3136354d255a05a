#include "tests/app/program.h"
#include "tests/support/tables.h"

#include <QJsonArray>

using namespace sanban;

namespace {

/// One run of `sanban-cli host` or `join`.
struct Run {
    QProcess process;

    Run(const QString& home, QStringList arguments, const QByteArray& input = {}) {
        if (arguments[0] == "host")
            arguments << "--listen"
                      << "127.0.0.1";
        startProgram(process, "sanban-cli", arguments, home);
        process.write(input);
        process.closeWriteChannel();
    }
    ~Run() {
        process.kill();
        process.waitForFinished();
    }

    QString invitation() {
        waitUntil([this] { return process.canReadLine() || process.state() == QProcess::NotRunning; });
        return QJsonDocument::fromJson(process.readLine())["invitation"].toString();
    }
    int status() {
        return waitUntil([this] { return process.state() == QProcess::NotRunning; }) ? process.exitCode()
                                                                                     : -1;
    }
    QByteArray lastLine() { return process.readAllStandardOutput().trimmed().split('\n').back(); }
};

} // namespace

class NetworkCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void twoProgramsPlayToTheEnd_data() {
        QTest::addColumn<QStringList>("game");
        QTest::newRow("renju") << QStringList{"gomoku", "--opening", "soosorv8"};
        QTest::newRow("othello") << QStringList{"othello", "--main-time", "600", "--increment", "5"};
        QTest::newRow("dobutsu") << QStringList{"dobutsu", "--side", "second"};
    }
    void twoProgramsPlayToTheEnd() {
        QFETCH(QStringList, game);
        const QTemporaryDir hostHome;
        const QTemporaryDir guestHome;
        Run host(hostHome.path(), QStringList{"host", "--player", "level2"} + game);
        Run guest(guestHome.path(), {"join", host.invitation(), "--player", "level1", "--name", "<b>%1"});
        QCOMPARE(guest.status(), 0);
        QCOMPARE(host.status(), 0);
        const QByteArray line = host.lastLine();
        QCOMPARE(guest.lastLine(), line);
        QVERIFY(QJsonDocument::fromJson(line)["result"] != "ongoing");
        QVERIFY(QJsonDocument::fromJson(line)["players"].toArray().contains("<b>%1"));
        for (const QTemporaryDir* home : {&hostHome, &guestHome}) {
            const QFileInfoList kept = QDir(home->filePath("games/history")).entryInfoList(QDir::Files);
            QCOMPARE(kept.size(), 1);
            Run show(home->path(), {"show", kept[0].filePath()});
            QCOMPARE(show.status(), 0);
            QCOMPARE(show.lastLine(), line);
        }
    }

    void peopleTypeTheirMovesAndCanGoOnLater() {
        const QTemporaryDir home;
        auto host = std::make_unique<Run>(home.path(), QStringList{"host", "othello"}, "e6\nz9\na1\ne3\n");
        const QString invitation = host->invitation();
        Run guest(home.path(), {"join", invitation}, "f4\nf6\nd6\nf5\n");
        // Its input ends at its third turn.
        QCOMPARE(host->status(), 0);
        QVERIFY(host->process.readAllStandardOutput().contains("Illegal move."));

        host = std::make_unique<Run>(home.path(), QStringList{"host", "othello"}, "g5\ne7\nc5\n");
        QCOMPARE(host->invitation(), invitation);
        QCOMPARE(guest.status(), 0);
        QCOMPARE(host->status(), 0);
        QCOMPARE(QJsonDocument::fromJson(guest.lastLine())["moves"].toVariant().toStringList().join(' '),
                 QString::fromUtf8(shortestOthelloGame));
    }

    void aRefusalIsStatus1AndWrongUsageIs2() {
        const QTemporaryDir home;
        Run host(home.path(), {"host", "othello", "--player", "level1"});
        const QString invitation = host.invitation();
        Party seated;
        seated.join(network::Invitation::parse(invitation));
        WAIT_UNTIL(seated.isPlaying());
        const QString port = QString::number(QUrl(invitation).port());
        const QList<std::tuple<QStringList, int, QByteArray>> cases{
            {{"join", invitation.chopped(32) + network::newSecret()}, 1, "not valid"},
            {{"join", invitation}, 1, "no free seat"},
            {{"join", "othello"}, 1, "not an invitation"},
            {{"host", "gomoku", "--port", port}, 1, "cannot host"},
            {{"join", invitation, "--player", "nobody"}, 2, "--player"},
            {{"host", "othello", "--port", "70000"}, 2, "--port"},
            {{"host", "othello", "--increment", "5"}, 2, "--main-time"}};
        for (const auto& [arguments, status, words] : cases) {
            Run run(home.path(), arguments);
            QCOMPARE(run.status(), status);
            QVERIFY2(run.process.readAllStandardError().contains(words), words);
            QCOMPARE(run.lastLine(), "");
        }
    }
};

QTEST_GUILESS_MAIN(NetworkCommandsTest)
#include "network_commands_test.moc"
