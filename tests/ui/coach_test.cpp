#include "core/coach/review.h"
#include "tests/support/window_fixture.h"
#include "ui/play/puzzle_page.h"

#include <QFontDatabase>
#include <QListWidget>

using namespace sanban;

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void playsReviewsRetriesAndSolves_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QString>("moves");
        QTest::newRow("gomoku") << QByteArray("gomoku") << "h8 h9 i8 i9 j8 a1 k8 a2 l8";
        QTest::newRow("othello") << QByteArray("othello") << shortestOthelloGame.data();
        QTest::newRow("dobutsu") << QByteArray("dobutsu") << "2c2b 3a3b 2b2a+";
    }

    void playsReviewsRetriesAndSolves() {
        QFETCH(QString, moves);
        const Game& game = fetchGame();
        WindowFixture fixture("en", makePresentations(allGames()));
        fixture.start(game.id());
        for (const char* folded : {"graph", "evaluation", "verdict", "line"})
            QVERIFY2(!fixture.find(folded).isVisible(), folded);
        fixture.click(moves.toStdString());
        fixture.press("review");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.text("accuracy").contains('%'), patience);
        // With no fonts, as under Wine, every letter is a wide box.
        if (!QFontDatabase::families().isEmpty())
            QCOMPARE(fixture.window().size(), QSize(800, 600));

        QWidget& graph = fixture.find("graph");
        QTest::mouseClick(&graph, Qt::LeftButton, {}, {graph.width() - 2, 5});
        QVERIFY(!fixture.model().canRedo());
        fixture.trigger("turningPoint");
        const GameTree::Node mistake = fixture.model().record().tree[fixture.model().record().current];
        QVERIFY(mistake.review->isMistake() && fixture.text("verdict").contains("Better was"));
        QVERIFY(fixture.view().board().overlay().hint);

        const int nodes = fixture.model().record().tree.size();
        fixture.trigger("retry");
        QVERIFY(fixture.text("verdict").startsWith("Find a better move") &&
                !fixture.view().board().overlay().hint);
        fixture.click(mistake.step.text);
        QTRY_VERIFY_WITH_TIMEOUT(fixture.text("verdict").endsWith("Try again."), patience);
        fixture.click(mistake.review->best);
        QTRY_VERIFY_WITH_TIMEOUT(fixture.text("verdict").endsWith("right!"), patience);
        QCOMPARE(fixture.model().record().tree.size(), nodes);

        fixture.restart();
        const Record kept = await(fixture.window().store().load(fixture.history().at(0).key));
        QVERIFY(std::ranges::all_of(nodesToReview(game, kept, kept.tree.mainLine()),
                                    [&](NodeId node) { return kept.tree[node].review != nullptr; }));
        solvePuzzles(fixture, game);
    }

    void aReviewCanBeCancelledAndTakenUpAgain() {
        const WindowFixture fixture;
        fixture.start("othello");
        fixture.click(shortestOthelloGame);
        fixture.find<QAction>("reviewing").trigger();
        QVERIFY(fixture.find("reviewProgress").isVisible());
        fixture.find<QAction>("cancelReview").trigger();
        QVERIFY(fixture.analyst().isIdle() && !fixture.find("reviewProgress").isVisible());
        fixture.trigger("reviewing");
        fixture.trigger("reviewing");
        fixture.trigger("previous");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.analyst().isIdle(), patience);
        QVERIFY(fixture.model().record().tree[1].review);
    }

    void analysisFollowsThePositionAndRestsWhenOff_data() { addRowForEachGame(); }
    void analysisFollowsThePositionAndRestsWhenOff() {
        const WindowFixture fixture;
        fixture.start(fetchGame().id());
        QVERIFY(fixture.analyst().isIdle());
        fixture.trigger("analysis");
        fixture.click(fixture.model().state().legalMoves().back());
        const auto& candidates = fixture.view().board().overlay().candidates;
        QVERIFY(candidates.empty());
        QTRY_COMPARE_WITH_TIMEOUT(candidates.size(), 3, patience);
        QVERIFY(!fixture.model().state().refusal(candidates[0]) && fixture.text("line").startsWith("1."));
        QVERIFY(fixture.find("evaluation").isVisible() && fixture.model().record().wasHelped);
        fixture.trigger("analysis");
        QVERIFY(fixture.analyst().isIdle() && candidates.empty() && !fixture.find("evaluation").isVisible());
    }

    void findsAWinOrSaysThatThereIsNone() {
        const WindowFixture fixture;
        fixture.start("gomoku");
        fixture.click("h8 h9");
        fixture.trigger("findWin");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.page().notice().text().startsWith("No forced win"), patience);
        fixture.click("i8 a1 j8 a2");
        fixture.trigger("findWin");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.view().board().overlay().line.size(), 3, patience);
    }

    void aHandicapFollowsItsPlayerAndAutoFollowsTheResults() {
        const WindowFixture fixture;
        Record won = recordOf("othello", shortestOthelloGame);
        won.seats[1] = {{}, "level1", true};
        fixture.window().store().keep("20260101-000000000-a", won);
        fixture.starter().askSetUp(fixture.presentation("othello"));
        fixture.settle();
        fixture.pick("secondOpponent", "auto");
        fixture.pick("handicap", "2");
        fixture.acceptDialog();
        fixture.focus();
        QCOMPARE(fixture.model().seat(Side::Second).player, "level2");
        QCOMPARE(fixture.model().state().diagram().piecesOf(Side::First), 4);
        for (int loss = 0; loss < 2; ++loss) {
            fixture.click("f5");
            fixture.resign();
            fixture.trigger("undo");
        }
        fixture.resign();
        fixture.press("changeSides");
        QCOMPARE(fixture.model().seat(Side::First), (Seat{{}, "level1", true}));
        QVERIFY(fixture.model().state().diagram().cells[0] == Piece::one(Side::Second));
    }

private:
    static void solvePuzzles(WindowFixture& fixture, const Game& game) {
        const auto model = [&]() -> const GameModel& {
            return static_cast<ui::PuzzlePage&>(fixture.page()).model();
        };
        const auto engine = game.createEngine();
        fixture.find<QAction>("puzzle", &fixture.find(game.id().data())).trigger();
        fixture.settle();
        const int count = fixture.find<QListWidget>("puzzles").count();
        QVERIFY(fixture.find<QListWidget>("puzzles").item(count - 1)->text().contains("From your game"));
        for (const int index : {45, count - 1}) {
            fixture.navigator().showPuzzle(fixture.presentation(game.id()), index);
            fixture.settle();
            const Request request{.goal = index == 45 ? game.coaching().puzzleGoal : Goal::Analyse,
                                  .limits = {.nodes = game.coaching().reviewNodes}};
            const auto moves = model().state().legalMoves();
            const auto isWrong = [&](Move move) {
                return engine->search(model().state(), {request.goal, {}, 1, {move}})
                           .moves[0]
                           .score.verdict != Verdict::Win;
            };
            if (index == 45) {
                fixture.click(*std::ranges::find_if(moves, isWrong));
                QTRY_VERIFY_WITH_TIMEOUT(fixture.view().bubble().text().endsWith("Try again."), patience);
                QCOMPARE(model().lineIndex(), 0);
            }
            while (fixture.text("status") != "Solved!") {
                const int before = model().lineIndex();
                fixture.click(engine->search(model().state(), request).moves.front().move);
                QTRY_VERIFY_WITH_TIMEOUT(model().lineIndex() > before && !model().isComputersTurn(),
                                         patience);
                fixture.settle();
            }
        }
        fixture.restart();
        fixture.navigator().showPuzzle(fixture.presentation(game.id()));
        fixture.settle();
        QCOMPARE(fixture.text("count"), QString("2 of %1 solved").arg(count));
    }
};

QTEST_MAIN(CoachTest)
#include "coach_test.moc"
