#include "core/coach/judge.h"
#include "core/coach/review.h"
#include "core/record/files.h"
#include "core/storage/progress.h"
#include "tests/support/games.h"

#include <QTemporaryDir>

using namespace sanban;

namespace {

Assessment assessmentOf(const char* id, const std::string& line, const std::string& move) {
    const Game& game = allGames().game(id);
    const auto state = parsePositionLine(game, {}, line);
    return assess(game, *game.createEngine(), *state, state->parseMove(move).value(), {});
}

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void explainsPlantedBlunders_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("why");
        const auto row = [](const char* game, const QString& line, const char* move, const char* why) {
            QTest::newRow(why) << QByteArray(game) << line << move << why;
        };
        const QString start = "startpos moves ";
        row("gomoku", start + "h8 h9 i8 i9 j8", "a1", "It left an open three unanswered.");
        row("gomoku", start + "h8 g8 i8 g9 j8 h9 k8", "a1", "It left a four unblocked at l8.");
        row("gomoku", start + "h8 g8 i8 g9 j8 g10 k8 g11", "a1", "It missed five in a row at l8.");
        row("gomoku", start + "h8 g8 i8 c3 j8 d3 k9 e3 k10 a15", "o1", "It missed a four-three at k8.");
        row("gomoku", start + "h8 g7 f8 g8 g9 f10 h9 h10 g10 g11 i9 f9 i8 j7 h7 j9 i7", "i10",
            "It blocked the three at the wrong end. The right end was i6.");
        row("gomoku", start + "h8 a1 i8 a2 j8 a15 k8 b1", "o1", "It missed five in a row at g8.");
        row("gomoku", start + "c5 c9 d5 g9 e4 i3 e3 a1", "e5", "It was a forbidden move.");
        row("othello", start + "f5 f6 e6 f4", "g7", "It gave up the corner h8.");
        row("othello", "-XXXXX---OOOXX--XOOXXX-OXOXXXXOOXOXXXOO-OXOXXOXXXXXOOX--XXOOOOOO X", "g7",
            "It plays into an even region, so the opponent gets the last move there, at h7.");
        row("othello", "--XXXXX-O-OOOX-OOOOOXXOOOXOOOXOOOXXOOOOOOXXOOOOO--XXXXX---OOOOO- O", "a7",
            "It did not take the corner h8.");
        row("dobutsu", start + "2d3c 2b2c 1d1c C*2b", "1c1d", "It lets the lion be caught in 3 moves.");
        row("dobutsu", start + "2d3c 2b2c 1d1c C*2b 1c1d", "2c2d+", "It missed a win in 3 moves.");
        row("dobutsu", start + "1d1c 2a3b 2c2b 1a2b", "C*2a",
            "It lets the other lion reach the far row in 9 moves.");
        row("dobutsu", "g1e/1l1/3/ELG b Cc 1", "2d2c", "It lets the lion be caught at once.");
        row("dobutsu", start + "2c2b 3a3b", "1d1c", "It missed a move that wins at once.");
    }

    void explainsPlantedBlunders() {
        QFETCH(QByteArray, game);
        QFETCH(QString, line);
        QFETCH(QString, move);
        QFETCH(QString, why);
        const Assessment assessment = assessmentOf(game, line.toStdString(), move.toStdString());
        QVERIFY(assessment.isMistake() && assessment.finding && assessment.chance <= assessment.bestChance);
        QCOMPARE(
            QString(assessment.finding->reason.words()).replace("%1", assessment.finding->subject.c_str()),
            why);
        QVERIFY(assessmentOf(game, line.toStdString(), assessment.best).grade <= Grade::Good);
    }

    void aPassOrAFoulIsExplainedEvenInADecidedGame() {
        for (const auto& [moves, move, id] : {std::tuple{"h8 g8 i8 a1 j8 a3 k8 a5", "pass", "missed-five"},
                                              {"h8 g8 i8 a1 j8 a3 k8", "pass", "left-four"},
                                              {"h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", "g7", "played-foul"}}) {
            const Assessment assessment =
                assessmentOf("gomoku", std::string("startpos moves ") + moves, move);
            QVERIFY2(assessment.isMistake() && assessment.finding, id);
            QCOMPARE(assessment.finding->reason.id(), id);
        }
    }

    void inventsNothingAboutAQuietMistake() {
        const Assessment assessment = assessmentOf("gomoku", "startpos", "a1");
        QVERIFY(assessment.isMistake() && !assessment.finding);
    }

    void perfectPlayIsBestThroughout() {
        const Game& game = allGames().game("dobutsu");
        const auto engine = game.createEngine();
        int plies = 0;
        for (const auto state = game.start({}); !state->outcome().isOver(); ++plies) {
            const Move move = engine->choose(*state, "level10", {.seed = 3});
            QVERIFY(assess(game, *engine, *state, move, {}).grade == Grade::Best);
            state->play(move);
        }
        QCOMPARE(plies, 78);
    }

    void sumsUpAReview() {
        Record record = recordOf("gomoku", "h8 h9 i8 i9");
        const std::vector<NodeId> line = record.tree.mainLine();
        record.tree.setReview(line[1], {Side::First, Grade::Best, "h8", 600, 600});
        record.tree.setReview(line[2], {Side::Second, Grade::Blunder, "g7", 400, 100});
        record.tree.setReview(line[3], {Side::First, Grade::Mistake, "g7", 900, 750});
        const ReviewSummary summary = ReviewSummary::of(record.tree, line);
        QVERIFY(summary.turningPoint == line[2] && summary.mistakes == (std::vector{line[2], line[3]}));
        QVERIFY(summary.accuracy[0] == 68 && summary.accuracy[1] == 14);
    }

    void theAutoLevelFollowsUnhelpedResults() {
        const auto levelAfter = [](
                                    Side person, const char* level,
                                    const std::function<void(Record&)>& change = [](Record&) {}) {
            Record record = recordOf("othello", shortestOthelloGame);
            record.seats[indexOf(opponent(person))] = {{}, level, true};
            change(record);
            const Progress progress{{{.game = "othello",
                                      .seats = record.seats,
                                      .result = Result::FirstWins,
                                      .wasHelped = record.wasHelped,
                                      .wasCounted = record.wasCounted}},
                                    {},
                                    {.inheritedAutoLevels = {{"othello", 0}}}};
            return progress.autoLevel("othello");
        };
        const auto help = [](Record& record) { record.wasHelped = true; };
        QCOMPARE(levelAfter(Side::First, "level4"), 5);
        QCOMPARE(levelAfter(Side::First, "level10"), 10);
        QCOMPARE(levelAfter(Side::First, "level4", help), 4);
        QCOMPARE(levelAfter(Side::Second, "level4", help), 3);
        QCOMPARE(levelAfter(Side::Second, "level1"), 1);
        QCOMPARE(levelAfter(Side::First, "level4", [](Record& record) { record.wasCounted = true; }), 0);
        QCOMPARE(levelAfter(Side::First, "level4", [](Record& record) { record.seats[1].isAuto = false; }),
                 0);
    }

    void gomokusFirstLevelLetsMostOpenThreesGo() {
        const Game& game = allGames().game("gomoku");
        const auto engine = game.createEngine();
        int unanswered = 0;
        constexpr int trials = 300;
        for (std::uint64_t seed = 0; seed < trials; ++seed) {
            const std::array threes{"h8 h9 i8 g7 j8", "h8 i8 i9 h9 j10", "h8 g9 h9 j7 h11"};
            const auto state = parsePositionLine(game, {}, std::string("startpos moves ") + threes[seed % 3]);
            state->play(engine->choose(*state, "level1", {.seed = seed}));
            unanswered +=
                engine->search(*state, {.goal = Goal::ForcedWin}).moves.front().line.size() == 3 ? 1 : 0;
        }
        qInfo("Unanswered: %d of %d", unanswered, trials);
        QVERIFY(unanswered > trials * 6 / 10);
    }

    void aLostLevelStillPutsOffTheEnd() {
        const Level level{2, 0, 1500};
        const Report report{{{Move::at(1), {-29'990}}, {Move::at(2), {-29'998}}}};
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            QCOMPARE(level.choose(report, {}, random).to, 1);
        }
    }
};

QTEST_GUILESS_MAIN(CoachTest)
#include "coach_test.moc"
