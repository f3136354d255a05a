#include "core/game/replay.h"
#include "core/protocol/engine_trial.h"
#include "core/protocol/outside_engine.h"
#include "core/search/score.h"
#include "tests/support/games.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <thread>

using namespace sanban;
using namespace std::chrono_literals;

namespace {

/// This program again, as an engine that follows a script of `COMMAND>ANSWER` rules, with `|` between the
/// lines of an answer. A command gets the first rule that it starts with, and a rule that begins with `1` is
/// used only once. It writes `run` and then every command to the log, just as they came.
///
/// In an answer, `$` is the command's argument and `~` a carriage return. One that begins with `wait` is held
/// back until the test makes a file, `exit` ends the program, and `linger` makes it hang.
int followScript(const QString& logName, QStringList rules) {
    std::ofstream log(logName.toStdString(), std::ios::app | std::ios::binary);
    log << "run\n" << std::flush;
    for (std::string line; std::getline(std::cin, line);) {
        log << line << '\n' << std::flush;
        const QString command = QString::fromStdString(line).trimmed();
        const auto rule = std::ranges::find_if(rules, [&](const QString& candidate) {
            return command.startsWith(candidate.section('>', 0, 0).mid(candidate.startsWith('1') ? 1 : 0));
        });
        if (rule == rules.end()) {
            if (command == "END" || command == "quit")
                return 0;
            continue;
        }
        QString answer = rule->section('>', 1);
        if (rule->startsWith('1'))
            rules.erase(rule);
        if (answer == "linger")
            std::this_thread::sleep_for(1h);
        if (answer == "exit")
            return 0;
        while (answer.startsWith("wait") && !QFile::exists(logName + ".go"))
            std::this_thread::sleep_for(5ms);
        answer.replace('$', command.section(' ', 1)).replace('|', '\n').replace('~', '\r');
        std::cout << answer.toStdString() << (answer.isEmpty() || answer.endsWith('\r') ? "" : "\n")
                  << std::flush;
    }
    return 0;
}

} // namespace

/// What Sanban owes to an engine as its manager.
class FakeEngineTest : public QObject {
    Q_OBJECT

private slots:
    void gomocupRunsAnEngineAgainThatLacksRestart() {
        start("gomocup", {"START>OK", "RESTART>UNKNOWN", "DONE>0,0"});
        QCOMPARE(moveAfter("h8"), "a15");
        QCOMPARE(moveAfter("g7"), "a15");
        QCOMPARE(heard("run|START|RESTART|END"), "run,START 15,RESTART,END,run,START 15");
    }

    void gomocupAnswersASuggestion() {
        start("gomocup", {"START>OK", "BEGIN>MESSAGE thinking|SUGGEST 7,7", "PLAY>$"});
        QCOMPARE(moveAfter(""), "h8");
        QCOMPARE(heard("PLAY"), "PLAY 7,7");
    }

    void gomocupTakesCrAndSendsCrLf() {
        start("gomocup", {"START>OK~", "BEGIN>DEBUG x~7,7~"});
        QCOMPARE(moveAfter(""), "h8");
        QVERIFY(log().startsWith("run\nSTART 15\r\nINFO rule 4\r\n"));
    }

    void gomocupSendsRenjuInTheOrderOfPlay() {
        start("gomocup", {"START>OK", "DONE>0,0"});
        moveAfter("h8 i7 g9 j10 c13");
        QCOMPARE(heard(R"(\d)"), "7,7,2,8,8,1,6,6,2,9,5,1,2,2,2");
    }

    void keepsTheProcessWhenAQuestionIsStopped_data() {
        QTest::addColumn<QStringList>("script");
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("expected");
        // Each first gives a stale answer, which must not be taken for the second question's.
        QTest::newRow("nboard") << QStringList{"1ping>pong $", "1go>", "1ping>=== D3|pong $", "ping>pong $",
                                               "go>=== F5"}
                                << "go"
                                << "f5"
                                << "run,ping 1,go,ping 2,ping 3,go,quit";
        QTest::newRow("usi") << QStringList{"usinewgame>", "usi>usiok",          "isready>readyok",
                                            "1go>",        "stop>bestmove 2c2b", "go>bestmove 1d1c"}
                             << "go"
                             << "1d1c"
                             << "run,go,stop,go,quit";
        // These two have no way to interrupt. They think until the test lets them answer.
        QTest::newRow("gtp") << QStringList{"1genmove>wait|= d3|", "genmove>= f5|", "quit>exit", ">=|"}
                             << "genmove"
                             << "f5"
                             << "run,genmove,genmove,quit";
        QTest::newRow("gomocup") << QStringList{"START>OK", "RESTART>OK", "1BEGIN>wait|0,0", "BEGIN>7,7"}
                                 << "BEGIN"
                                 << "h8"
                                 << "run,BEGIN,BEGIN,END";
    }

    void keepsTheProcessWhenAQuestionIsStopped() {
        QFETCH(QStringList, script);
        QFETCH(QString, question);
        QFETCH(QString, move);
        QFETCH(QString, expected);
        start(QTest::currentDataTag(), script);
        StopFlag stop = false;
        std::thread stopper([&] {
            while (!stop && heard(question).isEmpty())
                std::this_thread::sleep_for(5ms);
            stop = true;
        });
        const QString failure = moveAfter("", &stop);
        stop = true;
        stopper.join();
        QCOMPARE(failure, "Engine Fake: It was stopped.");
        QVERIFY(QFile(logName() + ".go").open(QIODevice::WriteOnly));
        QCOMPARE(moveAfter(""), move);
        m_engine.reset();
        QVERIFY(QFile::remove(logName() + ".go"));
        QCOMPARE(heard("run|ping|go|stop|genmove|BEGIN|quit|END").remove(QRegularExpression(" b[^,]*")),
                 expected);
    }

    void readsYixinsDetails() {
        start("gomocup", {"START>OK", "YXNBEST>INFO PV 0|INFO DEPTH 9|INFO TOTALNODES 1234|INFO EVAL "
                                      "+M7|INFO WINRATE 1|INFO BESTLINE 8,8 6,6 99,0|INFO PV DONE|"
                                      "INFO PV 1|INFO EVAL -80|INFO WINRATE 0.25|INFO BESTLINE 7,6|INFO PV "
                                      "DONE|INFO PV 2|INFO EVAL 5|INFO BESTLINE 7,7|INFO PV DONE|8,8"});
        const auto state = parsePositionLine(*m_game, {}, "startpos moves h8");
        const Report report =
            m_engine->search(*state, {.limits = {.threads = 3, .tableBytes = 8 << 20}, .lines = 3});
        // The third line begins on a stone, and the first leaves the board.
        QCOMPARE(report.moves.size(), 2);
        QCOMPARE(state->moveText(report.moves[0].move), "i7");
        QCOMPARE(report.moves[0].line.size(), 2);
        QVERIFY(pliesOf(report.moves[0].score) == 7 && report.moves[0].score.verdict == Verdict::Unknown);
        QCOMPARE(report.moves[1].score.value, qRound(m_game->coaching().scorePerLogit * std::log(1.0 / 3)));
        QVERIFY(report.depth == 9 && report.nodes == 1234);
        QCOMPARE(heard("INFO (thread|hash|show)|YX|7"),
                 "INFO show_detail 2,INFO thread_num 3,INFO hash_size 8192,YXBOARD,7,7,2,YXNBEST 3");
    }

    void saysThatPlainGomocupCannotAnalyse() {
        start("gomocup", {"START>OK", "YX>UNKNOWN"});
        try {
            m_engine->search(*m_game->start({}), {});
            QFAIL("It analysed.");
        } catch (const std::runtime_error& error) {
            QVERIFY2(QString(error.what()).contains("lacks Yixin's extension"), error.what());
        }
    }

    void usiIsLentThreadsAndMemoryOnce() {
        start("usi", {"usinewgame>", "usi>option name Threads type spin default 1 min 1 max 8|usiok",
                      "isready>readyok", "go>info depth 5 nodes 77 score cp 3 pv 1d1c|bestmove 1d1c"});
        for (int time = 0; time < 2; ++time) {
            const Report report = m_engine->search(
                *m_game->start({}), {.limits = {.threads = 2, .tableBytes = 64 << 20}, .isEndless = true});
            QVERIFY(report.depth == 5 && report.nodes == 77);
        }
        QCOMPARE(heard("setoption|go"),
                 "setoption name Threads value 2,setoption name USI_Hash value 64,go infinite,go infinite");
    }

    void passesOnTheOptionsAndTheTime_data() {
        QTest::addColumn<QStringList>("script");
        QTest::addColumn<QString>("expected");
        QTest::newRow("gomocup") << QStringList{"START>OK", "BEGIN>7,7"}
                                 << "INFO skill 3,INFO timeout_turn 2500";
        QTest::newRow("nboard") << QStringList{"ping>pong $", "go>=== F5"} << "set skill 3,set depth 17";
        QTest::newRow("gtp") << QStringList{"genmove>= f5|", "quit>exit", ">=|"}
                             << "skill 3,time_left black 3 1";
        QTest::newRow("usi") << QStringList{"usinewgame>", "usi>usiok", "isready>readyok", "go>bestmove 1d1c"}
                             << "setoption name skill value 3,go btime 0 wtime 0 byoyomi 2500 movetime 2500";
    }

    void passesOnTheOptionsAndTheTime() {
        QFETCH(QStringList, script);
        QFETCH(QString, expected);
        start(QTest::currentDataTag(), script, {.moveTime = 2500ms, .options = {{"skill", "3"}}});
        m_engine->choose(*m_game->start({}), {}, {.positionLine = "startpos"});
        QCOMPARE(heard(".*skill|INFO timeout_turn|set depth|time_left|go "), expected);
    }

    void keepsTheProcessWhenItsGreetingIsStopped_data() {
        QTest::addColumn<QStringList>("script");
        QTest::addColumn<QString>("move");
        QTest::newRow("gomocup") << QStringList{"START>wait|OK", "BEGIN>7,7"} << "h8";
        QTest::newRow("nboard") << QStringList{"nboard>wait", "ping>pong $", "go>=== F5"} << "f5";
        QTest::newRow("gtp") << QStringList{"1boardsize>wait|=|", "genmove>= f5|", "quit>exit", ">=|"}
                             << "f5";
        QTest::newRow("usi") << QStringList{"usinewgame>", "usi>wait|usiok", "isready>readyok",
                                            "go>bestmove 1d1c"}
                             << "1d1c";
    }

    void keepsTheProcessWhenItsGreetingIsStopped() {
        QFETCH(QStringList, script);
        QFETCH(QString, move);
        start(QTest::currentDataTag(), script);
        const StopFlag stopped = true;
        for (int step = 0; step < 3; ++step)
            QCOMPARE(moveAfter("", &stopped), "Engine Fake: It was stopped.");
        QVERIFY(QFile(logName() + ".go").open(QIODevice::WriteOnly));
        QCOMPARE(moveAfter(""), move);
        QVERIFY(QFile::remove(logName() + ".go"));
        QCOMPARE(heard("run"), "run");
    }

    void aTrialFindsAPlainGomocupEngineAndNamesASilentProgram() {
        const StopFlag never = false;
        start("gomocup", {"START>OK", "YX>UNKNOWN", "ABOUT>name=$"});
        const EngineTrial trial = tryEngine(m_protocols, m_profile, never, 1min);
        QVERIFY(trial.protocol == "gomocup" && !trial.identity.analyses);
        start("usi", {"nothing>"});
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, tryEngine(m_protocols, m_profile, never, 20ms));
    }

    void killsAnEngineThatDoesNotQuit() {
        start("gomocup", {"START>OK", "BEGIN>7,7", "END>linger"});
        QCOMPARE(moveAfter(""), "h8");
        m_engine.reset();
        QCOMPARE(heard("END"), "END");
    }

    void nboardHintsNeedNoStatusLine_data() {
        QTest::addColumn<QString>("answer");
        QTest::newRow("full depth") << "search F5-d6 -1.00,2.00 0 60";
        QTest::newRow("silence") << "status thinking|search F5d6 -1.00,2.00 0 1";
        QTest::newRow("book") << "book F5d6 -1.00,2.00 12 1";
    }

    void nboardHintsNeedNoStatusLine() {
        QFETCH(QString, answer);
        start("nboard", {"ping>pong $", "hint>" + answer});
        const auto state = m_game->start({});
        const Report report = m_engine->search(*state, {.limits = {.time = 1ms}});
        QCOMPARE(report.moves.size(), 1);
        QCOMPARE(state->moveText(report.moves[0].move), "f5");
        QCOMPARE(report.moves[0].line.size(), 2);
        QCOMPARE(report.moves[0].score.value, 50);
    }

private:
    QString logName() const { return m_home.filePath("log"); }

    QString log() const {
        QFile file(logName());
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    /// The commands that begin with the pattern, between commas.
    QString heard(const QString& pattern) const {
        return log().remove('\r').split('\n').filter(QRegularExpression("^(?:" + pattern + ')')).join(',');
    }

    void start(const char* protocol, const QStringList& script, const EngineProfile& profile = {}) {
        m_engine.reset();
        QFile::remove(logName());
        m_game = &allGames().game(findProtocol(m_protocols, protocol)->game);
        const QString arguments = QString(R"(--script "%1" "%2")").arg(logName(), script.join(R"(" ")"));
        m_profile = {"Fake",    protocol,         QCoreApplication::applicationFilePath(),
                     arguments, profile.moveTime, profile.options};
        m_engine = createOutsideEngine(m_protocols, m_profile, *m_game, {}, 10min);
    }

    /// The engine's move, or why there is none.
    QString moveAfter(const std::string& moves, const StopFlag* stop = nullptr) {
        const std::string line = "startpos moves " + moves;
        const auto state = parsePositionLine(*m_game, {}, line);
        try {
            return QString::fromStdString(state->moveText(
                m_engine->choose(*state, {}, {.limits = {.time = 1ms}, .stop = stop, .positionLine = line})));
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    }

    QTemporaryDir m_home;
    Protocols m_protocols = makeProtocols();
    EngineProfile m_profile;
    const Game* m_game = nullptr;
    std::unique_ptr<Engine> m_engine;
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--script")
        return followScript(arguments.value(2), arguments.mid(3));
    FakeEngineTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "fake_engine_test.moc"
