#include "core/coach/review.h"
#include "tests/support/window_fixture.h"
#include "ui/play/review_panel.h"

#include <QFontDatabase>
#include <QListWidget>

using namespace sanban;

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void playsReviewsAndRetries_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QString>("moves");
        QTest::newRow("gomoku") << QByteArray("gomoku") << "h8 h9 i8 i9 j8 a1 k8 a2 l8";
        QTest::newRow("othello") << QByteArray("othello") << shortestOthelloGame.data();
        QTest::newRow("dobutsu") << QByteArray("dobutsu") << "2c2b 3a3b 2b2a+";
    }

    void playsReviewsAndRetries() {
        QFETCH(QString, moves);
        const Game& game = fetchGame();
        WindowFixture fixture("en", makePresentations(allGames()));
        fixture.start(game.id());
        for (const char* folded : {"graph", "evaluation", "lines"})
            QVERIFY2(!fixture.find(folded).isVisible(), folded);
        QVERIFY(!fixture.find<ui::ReviewPanel>().isVisible());
        fixture.click(moves.toStdString());
        fixture.press("review");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find<QPushButton>("keyMoments").isVisible(), patience);
        QVERIFY(fixture.text("accuracy").contains('%'));
        // With no fonts, as under Wine, every letter is a wide box.
        if (!QFontDatabase::families().isEmpty())
            QCOMPARE(fixture.window().size(), QSize(800, 600));

        QWidget& graph = fixture.find("graph");
        QTest::mouseClick(&graph, Qt::LeftButton, {}, {graph.width() - 2, 5});
        QVERIFY(!fixture.model().canRedo());
        fixture.press("showSummary");
        fixture.press("turningPoint");
        // The board shows the position before the mistake.
        const GameTree& tree = fixture.model().record().tree;
        const GameTree::Node mistake = tree[tree[fixture.model().record().current].children.at(0)];
        QVERIFY(mistake.review->isMistake());
        QVERIFY(fixture.text("verdict").contains("Better was"));
        QVERIFY(fixture.view().board().overlay().hint == fixture.moveOf(mistake.review->best));

        const int nodes = fixture.model().record().tree.size();
        fixture.press("retry");
        QVERIFY(fixture.text("verdict").startsWith("Find a better move"));
        QVERIFY(!fixture.view().board().overlay().hint);
        fixture.click(mistake.step.text);
        QTRY_COMPARE_WITH_TIMEOUT(fixture.text("grade"), "Not that one", patience);
        QTRY_VERIFY_WITH_TIMEOUT(!fixture.find("lineBar").isVisible(), patience);
        fixture.click(mistake.review->best);
        QTRY_COMPARE_WITH_TIMEOUT(fixture.text("grade"), "That's right!", patience);
        QCOMPARE(fixture.model().record().tree.size(), nodes);

        fixture.restart();
        const Record kept = await(fixture.window().store().load(fixture.history().at(0).key));
        QVERIFY(std::ranges::all_of(nodesToReview(game, kept, kept.tree.mainLine()),
                                    [&](NodeId node) { return kept.tree[node].review != nullptr; }));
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
        QVERIFY(!fixture.model().state().refusal(candidates[0]));
        QVERIFY(fixture.find("lines").isVisible());
        QCOMPARE(fixture.find<QListWidget>("lines").count(), 3);
        QVERIFY(fixture.find("evaluation").isVisible() && fixture.model().record().wasHelped);
        fixture.trigger("analysis");
        QVERIFY(fixture.analyst().isIdle() && candidates.empty() && !fixture.find("evaluation").isVisible());
    }

    void findsAWinOrSaysThatThereIsNone() {
        const WindowFixture fixture;
        fixture.start("gomoku");
        fixture.click("h8 h9");
        fixture.trigger("findWin");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.text("proof").contains("Looking for a forced win"), patience);
        // The search goes on until it has a proof or is stopped.
        fixture.trigger("stopProof");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.text("proof").contains("No forced win"), patience);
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
};

QTEST_MAIN(CoachTest)
#include "coach_test.moc"
