#include "core/model/exercise.h"
#include "core/puzzle/check.h"
#include "core/puzzle/difficulty.h"
#include "core/puzzle/finder.h"
#include "core/puzzle/task.h"
#include "tests/support/games.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace sanban;

namespace {

constexpr int patience = 60'000;

const Game& ticTacToe() {
    return allGames().game("tictactoe");
}

/// X wins by 6, which forks, and also by 3.
Puzzle forkPuzzle() {
    return {.board = parsePositionLine(ticTacToe(), {}, "startpos moves 0 1 4 8")->text(),
            .themes = {"win"},
            .line = {"6", "2", "3"},
            .tempting = "5",
            .rating = 500};
}

std::string textOf(const std::vector<Puzzle>& puzzles) {
    std::string text;
    for (const Puzzle& puzzle : puzzles)
        text += puzzle.text();
    return text;
}

} // namespace

class PuzzleTest : public QObject {
    Q_OBJECT

public:
    PuzzleTest() { allGames(); }

private slots:
    void theFinderServesAGameThatItHasNeverHeardOf() {
        const auto rules = makePuzzleRules(ticTacToe());
        const PuzzleOrder order{.count = 2, .mostGames = 500, .keptBoards = {forkPuzzle().board}};
        const std::vector<Puzzle> puzzles = findPuzzles(*rules, order);
        QCOMPARE(std::ssize(puzzles), 3);
        for (const Puzzle& puzzle : puzzles) {
            QCOMPARE(faultOf(*rules, *ticTacToe().createEngine(), puzzle), "");
            // It has two solutions.
            QCOMPARE(puzzle.isRetired(), puzzle.board == forkPuzzle().board);
        }
        QCOMPARE(textOf(findPuzzles(*rules, order)), textOf(puzzles));
        QCOMPARE(textOf(Puzzle::parseList(ticTacToe(), textOf(puzzles))), textOf(puzzles));
        QVERIFY_THROWS_EXCEPTION(Error, findPuzzles(*rules, {.keptBoards = {"......... X"}}));
    }

    void aSecondSolutionIsAFault() {
        QCOMPARE(faultOf(*makePuzzleRules(ticTacToe()), *ticTacToe().createEngine(), forkPuzzle()),
                 "Another first move is not proved wrong.");
    }

    void aBadListIsRefused() {
        for (const char* text : {"x;win;6;5;XO..X...O X", "500;;6;5;XO..X...O X", "500;win;;5;XO..X...O X",
                                 "500;win;6;5;", "500;win;6;5;XO X", "1 XO..X...O X"})
            QVERIFY_THROWS_EXCEPTION(Error, Puzzle::parseList(ticTacToe(), text));
    }

    void theRatingRisesWithTheLevelsThatFail() {
        const Coaching coaching = allGames().game("othello").coaching();
        LevelScores scores;
        scores.fill(1);
        int below = ratingFrom(coaching, scores);
        QCOMPARE(below, 200);
        for (double& score : scores) {
            score = 0;
            const int rating = ratingFrom(coaching, scores);
            QCOMPARE_GT(rating, std::exchange(below, rating));
        }
    }

    void aWrongMoveIsRefutedAndTheLineSolves() {
        const Game& game = ticTacToe();
        Exercise exercise(game, taskOf(makePuzzleRules(game), forkPuzzle()), std::make_shared<Thinker>(game),
                          Pace::instant());
        QSignalSpy judged(&exercise, &Exercise::judged);
        std::optional<Feedback> feedback;
        connect(&exercise, &Exercise::refuted, this, [&](Move, const Feedback& given) { feedback = given; });
        exercise.attempt(Move::at(5));
        QTRY_VERIFY_WITH_TIMEOUT(feedback, patience);
        QCOMPARE(judged[0][1].toBool(), false);
        QCOMPARE(exercise.model().lineIndex(), 0);
        QVERIFY(feedback->refutation.at(0) == Move::at(5));
        QVERIFY(feedback->refutation.at(1) == Move::at(3));

        exercise.attempt(Move::at(6));
        QTRY_COMPARE_WITH_TIMEOUT(exercise.model().lineIndex(), 2, patience);
        QVERIFY(!exercise.isSolved());
        exercise.attempt(Move::at(3));
        QTRY_VERIFY_WITH_TIMEOUT(exercise.isSolved(), patience);
        exercise.restart();
        QCOMPARE(exercise.model().state().text(), forkPuzzle().board);
    }

    void anotherWinningMoveGetsALineOfItsOwn() {
        const Game& game = ticTacToe();
        Exercise exercise(game, taskOf(makePuzzleRules(game), forkPuzzle()), std::make_shared<Thinker>(game),
                          Pace::instant());
        exercise.attempt(Move::at(3));
        QTRY_COMPARE_WITH_TIMEOUT(exercise.model().lineIndex(), 2, patience);
        exercise.attempt(exercise.nextAnswers().at(0));
        QTRY_VERIFY_WITH_TIMEOUT(exercise.isSolved(), patience);
        QVERIFY(exercise.model().state().outcome().winner() == Side::First);
    }

    void aMoveIsJudgedByTheTask_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QByteArray>("moves");
        QTest::addColumn<QByteArray>("theme");
        QTest::addColumn<QByteArray>("move");
        QTest::addColumn<QString>("ruling");
        const auto add = [](const char* game, const char* moves, const char* theme, const char* move,
                            const char* ruling) {
            QTest::addRow("%s %s", theme, move)
                << QByteArray(game) << QByteArray(moves) << QByteArray(theme) << QByteArray(move) << ruling;
        };
        const char* four = "h8 g8 i8 a1 j8 a3 k8 a5";
        add("gomoku", four, "five", "l8", "right");
        add("gomoku", four, "five", "h9", "wrong puzzle-not-five");
        add("gomoku", "h8 g8 i8 a1 j8 a3 k8", "block", "l8", "right");
        add("gomoku", "h8 g8 i8 a1 j8 a3 k8", "block", "m8", "wrong puzzle-still-loses");
        const char* splitThree = "h8 a1 i8 a3 k8 o15";
        add("gomoku", splitThree, "open-four", "j8", "right");
        add("gomoku", splitThree, "open-four", "g8", "wrong puzzle-attack-ends");
        add("gomoku", splitThree, "open-four", "b14", "wrong puzzle-not-a-four");
        const char* twoTwos = "h8 a1 a15 h11 o1 i11 o15 j9 c1 j10 e1";
        add("gomoku", twoTwos, "threes", "j11", "right");
        add("gomoku", twoTwos, "threes", "b13", "wrong puzzle-no-threat");
        add("gomoku", twoTwos, "fours", "j11", "excused puzzle-wins-by-threes");
        add("dobutsu", "2c2b 3a3b", "mate", "2b2a+", "right");
        add("dobutsu", "2c2b", "save-lion", "3a3b", "wrong");
    }
    void aMoveIsJudgedByTheTask() {
        QFETCH(QByteArray, moves);
        QFETCH(QByteArray, theme);
        QFETCH(QByteArray, move);
        const Game& game = fetchGame();
        const auto state = parsePositionLine(game, {}, "startpos moves " + moves.toStdString());
        const auto engine = game.createEngine();
        const Ruling ruling =
            makePuzzleRules(game)->rule(theme.data(), {*engine, *state, *state->parseMove(move.data())});
        const QStringList kinds{"right", "excused", "wrong"};
        QTEST(kinds[static_cast<int>(ruling.kind)] +
                  (ruling.why ? QString(' ') + ruling.why->reason.id() : ""),
              "ruling");
    }

    void aWrongMoveGetsWordsThatFitItsLine_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QByteArray>("moves");
        QTest::addColumn<QByteArray>("theme");
        QTest::addColumn<QByteArray>("move");
        QTest::addColumn<QString>("why");
        QTest::addColumn<int>("plies");
        const auto add = [](const char* game, const char* moves, const char* theme, const char* move,
                            const char* why, int plies) {
            QTest::newRow(why) << QByteArray(game) << QByteArray(moves) << QByteArray(theme)
                               << QByteArray(move) << why << plies;
        };
        add("gomoku", "h8 a1 i8 a3 j8 a5 k8 a7", "five", "b14", "puzzle-wins-slowly", 0);
        add("gomoku", "h8 g8 i8 g9 j8 g10 k8 g11", "five", "b14", "puzzle-loses-at-once", 2);
        add("othello", "d3 c3 b3 b2 f5 a3", "take-corner", "c4", "puzzle-not-a-corner", 2);
        add("othello", "d3 c3 b3 b2 f5", "keep-corner", "a3", "puzzle-gives-corner", 2);
    }
    void aWrongMoveGetsWordsThatFitItsLine() {
        QFETCH(QByteArray, moves);
        QFETCH(QByteArray, theme);
        QFETCH(QByteArray, move);
        const Game& game = fetchGame();
        const auto state = parsePositionLine(game, {}, "startpos moves " + moves.toStdString());
        const Puzzle puzzle{
            .options = game.completeOptions({}), .board = state->text(), .themes = {theme.data()}};
        const Feedback feedback =
            taskOf(makePuzzleRules(game), puzzle)
                .critic(*game.createEngine(), *state, *state->parseMove(move.data()), 0, {});
        QTEST(QString(feedback.why.value().reason.id()), "why");
        QTEST(static_cast<int>(feedback.refutation.size()), "plies");
        QCOMPARE(feedback.isExcused, feedback.refutation.empty());
    }

    void aWrongFirstMoveIsAnsweredBeforeTheTableIsMade() {
        const QTemporaryDir cache;
        const Catalog catalog = makeCatalog({{}, pathOf(cache.path())});
        const Game& game = catalog.game("dobutsu");
        const Puzzle puzzle = Puzzle::parseList(game, "290;try;3b2a;3b2b;ege/L2/2l/cc1 b g 19").front();
        const auto state = game.start({}, puzzle.board);
        const Move wrong = *state->parseMove(puzzle.tempting);
        const Task task = taskOf(makePuzzleRules(game), puzzle);
        const auto engine = game.createEngine();
        QVERIFY(task.prover(*engine, *state, wrong, 0, {}).empty());
        QCOMPARE(std::ssize(task.critic(*engine, *state, wrong, 0, {}).refutation), 2);
        QVERIFY(!game.isPrepared());
    }

    void aHintMarksTheRightCellAmongOthers() {
        const auto state = ticTacToe().start({}, forkPuzzle().board);
        const std::vector<int> cells = cellsToLookAt(*state, Move::at(6), Move::at(5));
        QCOMPARE(std::ssize(cells), 3);
        QCOMPARE(std::ranges::count(cells, 6), 1);
        QCOMPARE(std::ranges::count(cells, 5), 1);
    }

    void aStudyRecordSkipsWhatAFileGotWrong() {
        const Record record = studyRecordOf(ticTacToe(), forkPuzzle());
        QCOMPARE(std::ssize(record.tree.mainLine()), 4);
        QCOMPARE(record.tree[record.tree[GameTree::root].children.at(1)].step.text, "5");
        const Puzzle damaged{.board = forkPuzzle().board, .blunder = "0", .line = {"what"}};
        QCOMPARE(studyRecordOf(ticTacToe(), damaged).tree.size(), 1);
    }
};

QTEST_GUILESS_MAIN(PuzzleTest)
#include "puzzle_test.moc"
