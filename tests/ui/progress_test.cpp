#include "tests/support/reviewed_games.h"
#include "tests/support/window_fixture.h"
#include "ui/shell/progress_charts.h"

using namespace sanban;

namespace {

void keep(const WindowFixture& fixture, int day, const Record& record) {
    const QString key = QString("2026010%1-120000000-a").arg(day);
    fixture.window().store().keep(key, record);
    fixture.window().store().release(key);
}

void openFromElsewhere(const WindowFixture& fixture, const Record& record) {
    fixture.navigator().showGame(record, {});
    fixture.settle();
    fixture.trigger("reviewing");
}

int ownPuzzleCount(const WindowFixture& fixture, const Game& game) {
    fixture.settle();
    return static_cast<int>(
        QDir(fixture.path("games/puzzles/") + game.id().data()).entryList(QDir::Files).size());
}

} // namespace

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void theEmptyPageLeadsToAFirstReview() {
        const WindowFixture fixture;
        fixture.press("progress");
        QVERIFY(fixture.find("emptyHeading").isVisible());
        fixture.press("begin");
        QVERIFY(fixture.find("profile").isVisible());

        Record record = recordOf("tictactoe", "4 1 0 2 8");
        record.seats[1].player = "level1";
        keep(fixture, 1, record);
        fixture.trigger("history");
        fixture.trigger("myProgress");
        QCOMPARE(fixture.find<QPushButton>("begin").text(), "Review your last game");
        fixture.press("begin");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find<QPushButton>("myProgress").isVisible(), patience);
        fixture.press("myProgress");
        QVERIFY(!fixture.find("emptyHeading").isVisible());
        QCOMPARE(fixture.text("accuracy"), "Accuracy: 100%");
    }

    void showsAccuracyPhasesAndReasons_data() { addRowForEachGame(); }
    void showsAccuracyPhasesAndReasons() {
        const Game& game = fetchGame();
        const WindowFixture fixture;
        // A blunder of the first cost is 4% accurate, and one of the second 37%.
        for (int day = 1; day <= 4; ++day)
            keep(fixture, day, reviewedGame(game, day <= 2 ? 500 : 150));
        fixture.trigger("progress");
        QCOMPARE(fixture.text("accuracy"), "Accuracy: 79%");
        QVERIFY(fixture.text("change").endsWith("up from 68%!"));
        QCOMPARE(fixture.text("opening"), "100%");
        QCOMPARE(fixture.text("middlegame"), "21%");
        QCOMPARE(fixture.text("endgame"), "–");
        QCOMPARE(fixture.text("weakness"), "Most room to grow: Middlegame");
        QCOMPARE(fixture.find("noFaults").isVisible(), game.findings().empty());

        auto& graph = fixture.find<ui::AccuracyGraph>("accuracyGraph");
        QVERIFY(graph.placeOf(3).y() < graph.placeOf(0).y());
        QTest::mouseClick(&graph, Qt::LeftButton, {}, graph.placeOf(1).toPoint());
        fixture.settle();
        QVERIFY(fixture.session().autosave().key().startsWith("20260102"));
        QVERIFY(fixture.find("summary").isVisible());
        if (game.findings().empty())
            return;

        fixture.trigger("progress");
        QCOMPARE(fixture.text("faultCount"), "4 times");
        const QString sentence = fixture.text("fault");
        fixture.press("showFault");
        QVERIFY(fixture.session().autosave().key().startsWith("20260104"));
        QVERIFY(fixture.text("verdict").startsWith(sentence));
    }

    void aGameFromElsewhereJoinsTheHistory_data() { addRowForEachGame(); }
    void aGameFromElsewhereJoinsTheHistory() {
        const Game& game = fetchGame();
        const WindowFixture fixture;
        Record record = reviewedGame(game);
        record.seats = {Seat{"<b>Aki</b>"}, Seat{"R&D"}};
        openFromElsewhere(fixture, record);
        QCOMPARE(ownPuzzleCount(fixture, game), 0);
        fixture.press("claim");
        QVERIFY(fixture.find<QPushButton>("secondChoice").text().endsWith("R&&D"));
        fixture.press("firstChoice");
        fixture.settle();
        QCOMPARE(fixture.page().notice().text(), "The game is now in your history.");
        QVERIFY(fixture.text("greeting").startsWith("Good try!"));
        QVERIFY(!fixture.find<QPushButton>("claim").isVisible());
        QCOMPARE(fixture.history().size(), 1);
        QCOMPARE(ownPuzzleCount(fixture, game), 1);

        openFromElsewhere(fixture, record);
        fixture.press("claim");
        fixture.press("firstChoice");
        QCOMPARE(fixture.page().notice().text(), "This game is already in your history.");
        QCOMPARE(fixture.history().size(), 1);
        fixture.trigger("progress");
        QCOMPARE(fixture.text("accuracy"), "Accuracy: 68%");
    }

    void aGameWithNoResultAsksForOneAndTheStrangersBlundersAreNoPuzzles() {
        const Game& game = allGames().game("gomoku");
        const WindowFixture fixture;
        Record record = reviewedGame(game);
        record.seats = {};
        record.tree.remove(std::exchange(record.current, GameTree::root));
        openFromElsewhere(fixture, record);
        fixture.press("claim");
        fixture.press("secondChoice");
        QCOMPARE(fixture.text("claimQuestion"), "How did the game end?");
        fixture.press("firstChoice");
        fixture.settle();
        QCOMPARE(fixture.history().at(0).result, Result::SecondWins);
        QVERIFY(fixture.text("greeting").startsWith("You won!"));
        QVERIFY(!fixture.hasUnfinished("gomoku"));
        QCOMPARE(ownPuzzleCount(fixture, game), 0);
    }
};

QTEST_MAIN(ProgressTest)
#include "progress_test.moc"
