#include "core/record/text.h"
#include "core/storage/game_store.h"
#include "tests/app/program.h"
#include "tests/support/games.h"

#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>

using namespace sanban;

/// Kills the real program in the middle of a game, again and again. Its log says when each move was made.
class KillTest : public QObject {
    Q_OBJECT

private slots:
    void theGameAlwaysComesBack() {
        const QTemporaryDir home;
        {
            // Random stones on the largest board do not make five for a long time.
            QSettings settings(home.filePath("settings.ini"), QSettings::IniFormat);
            settings.setValue("gomoku/first", "random");
            settings.setValue("gomoku/second", "random");
            settings.setValue("gomoku/size", 20);
            settings.setValue("sound", false);
        }
        // Not allGames(), which on a fresh machine would first spend minutes on the dobutsu table.
        const Catalog catalog = makeCatalog({});
        Random random(4);
        std::vector<std::string> kept;
        for (int round = 0; round < 8; ++round) {
            QProcess process;
            startProgram(process, "sanban", {"--game", "gomoku", "--seed", QString::number(round)},
                         home.path());
            QVERIFY2(process.waitForStarted(), qPrintable(process.errorString()));
            const auto before = loggedMoves(home).size();
            QTRY_VERIFY_WITH_TIMEOUT(
                loggedMoves(home).size() > before || process.state() != QProcess::Running, 120'000);
            // Half the kills come close on the heels of a move, when the file is being written.
            QTest::qWait(round % 2 == 0 ? 150 + random.below(1200) : random.below(120));
            const QDateTime due = QDateTime::currentDateTime().addMSecs(-100);
            QCOMPARE(process.state(), QProcess::Running);
            process.kill();
            QVERIFY(process.waitForFinished());

            GameStore store(home.filePath("games"), catalog);
            const auto game = store.resume("gomoku").result();
            QVERIFY(game);
            const auto moves = mainMoves(game->record);
            QVERIFY(moves.size() >= kept.size() && std::equal(kept.begin(), kept.end(), moves.begin()));
            for (const Logged& move : loggedMoves(home).mid(before)) {
                if (move.time < due)
                    QVERIFY2(move.number <= moves.size() && moves[move.number - 1] == move.text,
                             move.text.c_str());
            }
            QCOMPARE(game->record.seats[0].player, "random");
            QCOMPARE(game->record.options.at("size"), "20");
            kept = moves;
        }
        QVERIFY(kept.size() >= 4);
    }

#ifdef Q_OS_UNIX
    void terminationSavesTheClockAndKeepsItsStatus() {
        const QTemporaryDir home;
        Record record = recordOf("othello", "f5");
        record.clock = {std::chrono::minutes(10)};
        GameStore(home.filePath("games"), allGames()).keep("key", record);
        QProcess process;
        startProgram(process, "sanban", {"--game", "othello"}, home.path());
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(home.filePath("games/locks/key")), 120'000);
        QTest::qWait(1000);
        process.terminate();
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        // A program that simply dies leaves its lock behind.
        QVERIFY(!QFile::exists(home.filePath("games/locks/key")));
        QVERIFY(GameStore(home.filePath("games"), allGames()).load("key").result().spent > Milliseconds(0));
    }
#endif

private:
    struct Logged {
        QDateTime time;
        int number;
        std::string text;
    };

    static QList<Logged> loggedMoves(const QTemporaryDir& home) {
        QFile log(home.filePath("logs/sanban.log"));
        QList<Logged> moves;
        const QRegularExpression line(R"(\[([-\d]+) ([\d:.]+)\].* Move (\d+): (\w+)\r?\n)");
        for (const auto& match :
             line.globalMatch(log.open(QIODevice::ReadOnly) ? QString::fromUtf8(log.readAll()) : QString())) {
            moves += {QDateTime::fromString(match.captured(1) + 'T' + match.captured(2), Qt::ISODateWithMs),
                      match.captured(3).toInt(), match.captured(4).toStdString()};
        }
        return moves;
    }
};

QTEST_GUILESS_MAIN(KillTest)
#include "kill_test.moc"
