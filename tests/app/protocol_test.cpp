#include "core/game/match.h"
#include "core/othello/protocols/nboard_game.h"
#include "core/protocol/outside_engine.h"
#include "tests/support/games.h"

#include <QLockFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <iostream>
#include <sstream>
#include <thread>

using namespace sanban;
using namespace std::chrono_literals;

namespace {

const Protocols& protocols() {
    static const Protocols all = makeProtocols();
    return all;
}

QString answersTo(const char* id, const std::string& commands) {
    const Protocol& protocol = *findProtocol(protocols(), id);
    std::istringstream input(commands);
    std::ostringstream output;
    protocol.serve(allGames().game(protocol.game), input, output, 1);
    return QString::fromStdString(output.str());
}

EngineProfile ourselves(const char* id) {
    return {"Twin", id, SANBAN_CLI_PROGRAM,
            QString("engine %1 --protocol %2").arg(findProtocol(protocols(), id)->game.data(), id)};
}

/// This program again, as an NBoard engine with one fault. Its lock shows whether it is still alive.
int misbehave(const std::string& fault, const QString& lockName) {
    QLockFile lock(lockName);
    lock.lock();
    for (std::string line; std::getline(std::cin, line);) {
        if (line.starts_with("ping"))
            std::cout << "pong" << line.substr(4) << '\n' << std::flush;
        if (line != "go")
            continue;
        if (fault == "ends")
            return 3;
        if (fault == "crashes")
            std::abort();
        while (fault.starts_with("floods"))
            std::cout << std::string(1000, 'x') << (fault == "floods" ? "\n" : "");
        if (fault == "hangs")
            std::this_thread::sleep_for(1h);
        std::cout << "=== " << (fault == "mute" ? "" : fault) << '\n' << std::flush;
    }
    return 0;
}

} // namespace

class ProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("SANBAN_HOME", m_home.path().toUtf8()); }

    void speaksNboard() {
        const QString answers = answersTo("nboard", "nboard 2\nsing\nset depth 4\n"
                                                    "set game (;GM[Othello]PB[a]TY[8]BO[8 -------- -------- "
                                                    "-------- ---O*--- ---*O--- -------- -------- -------- *]"
                                                    "B[d3//0.1]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1];)\nmove "
                                                    "C1/1/2\ngo\nping 1\nmove PA\nmove A1\nhint 2\nping 2\n");
        QVERIFY2(answers.startsWith("set myname Sanban\n=== PA/") &&
                     answers.contains("pong 1\nstatus Error: a1") && answers.contains("\nsearch ") &&
                     answers.endsWith("status\npong 2\n"),
                 qPrintable(answers));
    }

    void aPingEndsAnNboardSearch() {
        QVERIFY(answersTo("nboard", "set depth 60\ngo\nping 1\n").endsWith("pong 1\n"));
    }

    void anNboardSearchEndsWithTheInput() {
        QVERIFY(answersTo("nboard", "set depth 60\ngo\n").startsWith("=== "));
    }

    void anNboardHintOutlastsTheInput() {
        const QString answers = answersTo("nboard", "set depth 4\nhint 1\n");
        QVERIFY2(answers.endsWith(" 0 4\nstatus\n"), qPrintable(answers));
    }

    void anNboardMoveKeepsToTheClock() {
        const Game& game = allGames().game("othello");
        othello::NboardClock clock;
        auto state =
            othello::stateOfGgf(game, clock, "(;GM[Othello]TI[05:00//02:00]B[F5//1:00]W[D6/1.0/2.5];)");
        QCOMPARE(clock.timeForMove(*state).count(), 240'000 / (58 / 2 + 2));
        othello::playNboardMove(*state, clock, "C3//239");
        QCOMPARE(clock.timeForMove(*state).count(), 297'500 / (57 / 2 + 2));
        othello::playNboardMove(*state, clock, "D3");
        QCOMPARE(clock.timeForMove(*state).count(), 1000 / (56 / 2 + 2));
        state = othello::stateOfGgf(game, clock, "(;GM[Othello]B[F5//9];)");
        QCOMPARE(clock.timeForMove(*state).count(), 0);
        // The second `go` waits for the first, which at this depth only the clock can end.
        QCOMPARE(answersTo("nboard", "set depth 60\nset game (;GM[Othello]TI[0:01]B[F5]W[D6];)\ngo\ngo\n")
                     .count("=== "),
                 2);
    }

    void gomocupRefusesARuleThatItLacksAtTheNextMove() {
        const auto under = [](const std::string& rule) {
            return answersTo("gomocup", "START 15\nINFO timeout_turn 0\nINFO rule " + rule + "\nBEGIN\n");
        };
        QVERIFY(under("8").startsWith("OK\nERROR rule 8 is Caro"));
        QVERIFY(under("9").startsWith("OK\nERROR rule 9 is Caro"));
        QVERIFY(under("2").startsWith("OK\nERROR rule 2 is a continuous game"));
        QVERIFY(under("16").startsWith("OK\nERROR rule 16 is unknown"));
        QVERIFY(!under("8\nINFO rule 5").contains("ERROR"));
    }

    void speaksYixinsExtension() {
        const QString answers =
            answersTo("gomocup", "yxshowinfo\nSTART 15 15\nINFO rule 2\nINFO show_detail 3\nINFO max_depth "
                                 "3\nINFO max_node -1\nINFO timeout_turn 600000\n"
                                 "yxboard\n2,10,1\n2,6,2\n3,10,1\n6,6,2\n4,11,1\n8,12,2\n4,12,1\n0,14,"
                                 "2\ndone\nyxshowforbid\nyxnbest 2\n");
        for (const char* part : {"OK\nFORBID 0410.\n", "INFO PV 1\nINFO NUMPV 2\nINFO DEPTH 3\n",
                                 "\nINFO BESTLINE ", "MESSAGE REALTIME BEST "})
            QVERIFY2(answers.contains(part), qPrintable(answers));
        QVERIFY(answers.contains(QRegularExpression(R"(\n\d+,\d+\n$)")) && !answers.contains("ERROR"));
    }

    void yxstopEndsASearchWithItsMove() {
        // Only the stop can end it: it has ten minutes, and the input's end would wait for that.
        const QString answers =
            answersTo("gomocup", "START 15\nINFO timeout_turn 600000\nyxboard\n7,7,2\ndone\nyxnbest 3\nINFO "
                                 "folder x\nyxstop\nRESTART\n");
        QVERIFY2(answers.contains(QRegularExpression(R"(^OK\n\d+,\d+\nOK\n$)")), qPrintable(answers));
    }

    void gtpRefusesToMoveOutOfTurn() {
        QCOMPARE(answersTo("gtp", "genmove w\nplay b f5\n"), "? it is the other side's turn\n\n= \n\n");
    }

    void usiAnswersGoMate() {
        const auto mateIn = [](const std::string& sfen) {
            return answersTo("usi", "position " + sfen + "\ngo mate infinite\n");
        };
        QCOMPARE(mateIn("startpos"), "checkmate nomate\n");
        QCOMPARE(mateIn("sfen l2/1C1/1L1/3 b C 1"), "checkmate C*3b\n");
        QCOMPARE(mateIn("sfen l2/3/1L1/3 b GE 1"), "checkmate E*2b 3a2a G*3a\n");
        QCOMPARE(mateIn("sfen l2/G2/3/2L b - 1"), "checkmate 3b3a\n");
    }

    void aGomocupEngineIsNotLeftToGuessItsColour() {
        const Game& game = allGames().game("gomoku");
        const auto engine = createOutsideEngine(protocols(), ourselves("gomocup"), game, {});
        QVERIFY_THROWS_EXCEPTION(
            std::runtime_error, engine->choose(*game.start({}, game.handicaps({}, Side::Second)[0]), {}, {}));
    }

    void speaksGtp() {
        QCOMPARE(answersTo("gtp", "7 name # who?\nboardsize 19\nplay b a1\nplay w f5\nplay black "
                                  "F5\nfinal_score\nundo\nundo\nsing\nplay\nquit\nname\n"),
                 "=7 Sanban\n\n? unacceptable size\n\n? illegal move\n\n? illegal move\n\n= \n\n= B+3\n\n= "
                 "\n\n? cannot undo\n\n? unknown command\n\n? syntax error\n\n= \n\n");
        const std::string beforePass =
            "play b d3\nplay w c3\nplay b b3\nplay w b2\nplay b f5\nplay w a3\nplay b a1\nplay w c1\n";
        QVERIFY(answersTo("gtp", beforePass + "genmove b\n").endsWith("= pass\n\n"));
        for (const char* pass : {"", "play b pass\n"})
            QVERIFY(!answersTo("gtp", beforePass + pass + "play w f6\n").contains('?'));
    }

    void speaksUsi() {
        const QString answers = answersTo("usi", "usi\nisready\nusinewgame\nposition startpos moves 2c2b "
                                                 "3a3b\ngo infinite\nstop\nposition sfen junk\ngo\n");
        QVERIFY2(answers.contains("usiok\nreadyok\n") &&
                     answers.contains("score mate 1 pv 2b2a+\nbestmove 2b2a+\ninfo string") &&
                     answers.endsWith("bestmove resign\n"),
                 qPrintable(answers));
    }

    void playsWholeGamesAgainstOurselves() {
        for (const Protocol& protocol : protocols()) {
            const Game& game = allGames().game(protocol.game);
            const auto outside =
                createOutsideEngine(protocols(), ourselves(protocol.id.data()), game, {}, 10min);
            const auto own = game.createEngine();
            // GTP's shortest time is a second, so its games start near their end.
            Match match{{}, matchOpenings(game, {}, 1, protocol.id == "gtp" ? 40 : 2, 1), 2};
            int asked = 0;
            match.player = [&](const MatchGame& current) {
                ++asked;
                return outside->choose(*current.state, {},
                                       {.limits = {.time = 4ms}, .positionLine = current.positionLine});
            };
            match.opponent = [&](const MatchGame& current) {
                return own->choose(*current.state, "random", {});
            };
            QVERIFY2(match.play(game).wins > 0 && asked >= 4, protocol.name);
        }
    }

    void analysesWhereTheProtocolAllows() {
        for (const char* id : {"gomocup", "nboard", "usi"}) {
            const Game& game = allGames().game(findProtocol(protocols(), id)->game);
            int reports = 0;
            const Request request{
                .limits = {.time = 300ms}, .lines = 3, .progress = [&](const Report&) { ++reports; }};
            const auto state =
                parsePositionLine(game, {}, game.id() == "gomoku" ? "startpos moves h8 h9" : "startpos");
            const Report report =
                createOutsideEngine(protocols(), ourselves(id), game, {}, 10min)->search(*state, request);
            QVERIFY(reports >= 3 && report.moves.size() == 3 && report.moves[0].line.size() > 1);
        }
    }

    void eachFaultIsNamedAndLeavesNoProcess_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("ends") << "ended unasked, with status 3";
        QTest::newRow("crashes") << "crashed|ended unasked";
        QTest::newRow("hangs") << "did not answer in time";
        QTest::newRow("floods") << "far more than any answer";
        QTest::newRow("floods-one-line") << "far more than any answer";
        QTest::newRow("mute") << "illegal move";
        QTest::newRow("A1") << "illegal move \"a1\"";
        QTest::newRow("banana") << "illegal move \"banana\"";
    }

    void eachFaultIsNamedAndLeavesNoProcess() {
        QFETCH(QString, message);
        const QString fault = QTest::currentDataTag();
        const QString lockName = m_home.filePath(fault);
        const auto engine =
            createOutsideEngine(protocols(),
                                {"Fake", "nboard", QCoreApplication::applicationFilePath(),
                                 QString(R"(--fault %1 "%2")").arg(fault, lockName)},
                                allGames().game("othello"), {}, fault == "hangs" ? 2s : 10min);
        const QString failure = failureOf(*engine);
        QVERIFY2(failure.startsWith("Engine Fake: ") && failure.contains(QRegularExpression(message)),
                 qPrintable(failure));
        QLockFile lock(lockName);
        lock.setStaleLockTime(0);
        QVERIFY(lock.tryLock());
    }

    void noShellReadsTheCommand() {
        const Game& game = allGames().game("othello");
        const QString witness = m_home.filePath("witness");
        QVERIFY(failureOf(*createOutsideEngine(protocols(), {"Gone", "gtp", "echo > " + witness}, game, {}))
                    .contains("cannot be started"));
        EngineProfile profile = ourselves("gtp");
        profile.arguments += " > " + witness;
        QVERIFY(failureOf(*createOutsideEngine(protocols(), profile, game, {})).contains("status 2"));
        QVERIFY(!QFile::exists(witness));
    }

private:
    static QString failureOf(Engine& engine) {
        try {
            engine.choose(*allGames().game("othello").start({}), {},
                          {.limits = {.time = 1ms}, .positionLine = "startpos"});
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return {};
    }

    QTemporaryDir m_home;
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--fault")
        return misbehave(arguments.value(2).toStdString(), arguments.value(3));
    ProtocolTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "protocol_test.moc"
