#include "tests/support/window_fixture.h"

#include <QAccessible>
#include <QListView>
#include <QSignalSpy>

using namespace sanban;

namespace {

void tap(const WindowFixture& fixture, int cell) {
    static QPointingDevice* const screen = QTest::createTouchDevice();
    const QPoint point = fixture.view().viewport()->mapTo(&fixture.window(), fixture.centreOf(cell));
    QTest::touchEvent(fixture.window().windowHandle(), screen).press(0, point);
    QTest::touchEvent(fixture.window().windowHandle(), screen).release(0, point);
    fixture.settle();
}

void walkAndEnter(const WindowFixture& fixture, int cell) {
    for (int steps = 0; steps < 50 && fixture.view().cursorCell() != cell; ++steps) {
        const QPoint way = fixture.centreOf(cell) - fixture.centreOf(fixture.view().cursorCell());
        const bool leavesHand =
            fixture.model().state().diagram().isHand(fixture.view().cursorCell()) && std::abs(way.x()) > 5;
        if (leavesHand || std::abs(way.x()) > std::abs(way.y()) || (std::abs(way.x()) > 5 && steps % 2 == 0))
            WindowFixture::key(way.x() < 0 ? Qt::Key_Left : Qt::Key_Right);
        else
            WindowFixture::key(way.y() < 0 ? Qt::Key_Up : Qt::Key_Down);
    }
    QCOMPARE(fixture.view().cursorCell(), cell);
    WindowFixture::key(Qt::Key_Return);
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void wholeGameByMouse_data() { addRowForEachGame(); }
    void wholeGameByMouse() {
        playWholeGame([](const WindowFixture& fixture, int cell) { fixture.clickCell(cell); });
    }

    void wholeGameByKeyboard_data() { addRowForEachGame(); }
    void wholeGameByKeyboard() { playWholeGame(walkAndEnter); }

    void wholeGameByTouch_data() { addRowForEachGame(); }
    void wholeGameByTouch() {
        playWholeGame([](const WindowFixture& fixture, int cell) {
            if (fixture.view().board().gesture() == ui::BoardScene::Gesture::AimAndPlace) {
                const int before = fixture.moveNumber();
                tap(fixture, cell);
                QCOMPARE(fixture.moveNumber(), before);
            }
            tap(fixture, cell);
        });
    }

    void aClickGoesToTheNearestIntersectionAtAnySize() {
        const WindowFixture fixture;
        fixture.start("gomoku");
        for (const QSize size : {QSize(800, 600), QSize(1500, 700), QSize(900, 1200)}) {
            fixture.window().resize(size);
            fixture.settle();
            for (const char* point : {"a1", "o15", "h8"}) {
                const Move move = fixture.moveOf(point);
                fixture.clickAt(fixture.view().cellRect(move.to).topLeft() + QPoint(4, 4));
                QVERIFY(fixture.model().currentEntry().move == move);
                fixture.trigger("undo");
            }
        }
    }

    void anIllegalMoveChangesNothingAndSaysWhy() {
        const WindowFixture fixture;
        fixture.resume(recordOf("gomoku", beforeDoubleThree));
        fixture.window().resize(1300, 600);
        fixture.settle();
        const QSignalSpy illegal(&fixture.model(), &GameModel::illegalMove);
        fixture.clickAt({2, 200});
        QCOMPARE(fixture.view().bubble().text(), "That is off the board.");
        fixture.click("c5");
        QCOMPARE(fixture.view().bubble().text(), "There is already a stone there.");
        fixture.click("e5");
        QCOMPARE(fixture.view().bubble().text(), "Forbidden: two threes at once.");
        QCOMPARE(fixture.view().board().overlay().blamed.size(), 5);
        QCOMPARE(illegal.size(), 3);
        QCOMPARE(fixture.moveNumber(), 8);
    }

    void forbiddenPointsCanBeHiddenAndShapesAreNamed() {
        const WindowFixture fixture("ja");
        fixture.resume(recordOf("gomoku", beforeDoubleThree));
        const QImage marked = fixture.view().board().toImage(300);
        fixture.trigger("forbidden");
        QVERIFY(fixture.view().board().toImage(300) != marked);
        fixture.click("b5");
        QCOMPARE(fixture.page().notice().text(), "黒の三です");
        fixture.trigger("pass");
        QCOMPARE(fixture.page().notice().text(), "白はパス · 黒の三です");
    }

    void othelloPassesByItselfWithANotice() {
        const WindowFixture fixture;
        fixture.resume(recordOf("othello", beforeOthelloPass));
        const QSignalSpy passed(&fixture.model(), &GameModel::passed);
        fixture.click("c1");
        QCOMPARE(passed.size(), 1);
        QCOMPARE(fixture.page().notice().text(), "Black passes");
        QCOMPARE(fixture.text("status"), "White to move");
    }

    void theEndShowsTheScoreAndOffersChangingSides() {
        const WindowFixture fixture;
        Record record = recordOf("othello", shortestOthelloGame.substr(0, shortestOthelloGame.size() - 3));
        record.seats[1].player = "greedy";
        fixture.resume(record);
        fixture.click("c5");
        QCOMPARE(fixture.text("status"), "You won!");
        QCOMPARE(fixture.text("detail"), "Move 9 · 64 – 0");
        fixture.press("changeSides");
        QCOMPARE(fixture.model().seat(Side::First).player, "greedy");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.moveNumber(), 1, patience);
    }

    void dobutsuDragsFromBoardAndHandEitherWayRound() {
        const WindowFixture fixture;
        fixture.start("dobutsu");
        const QPoint before = fixture.centreOf(0);
        for (const char* text : {"2c2b", "1a2b", "C*1b"}) {
            const Move move = fixture.moveOf(text);
            QWidget* viewport = fixture.view().viewport();
            QTest::mousePress(viewport, Qt::LeftButton, {}, fixture.centreOf(move.from));
            QTest::mouseMove(viewport, fixture.centreOf(move.to));
            QTest::mouseRelease(viewport, Qt::LeftButton, {}, fixture.centreOf(move.to));
            QVERIFY2(fixture.model().currentEntry().move == move, text);
            fixture.trigger("turned");
        }
        QVERIFY(fixture.centreOf(0) != before);
        QCOMPARE(fixture.find<QListView>("moves").currentIndex().data().toString().simplified(),
                 "3 ▲C2 Chick drop");
    }

    void theLionsWarningCanBeTurnedOff() {
        const WindowFixture fixture;
        fixture.start("dobutsu");
        fixture.click("2c2b");
        QCOMPARE(fixture.page().notice().text(), "Gote: The lion is in danger!");
        fixture.trigger("undo");
        fixture.trigger("danger");
        fixture.click("2c2b");
        QCOMPARE(fixture.page().notice().text(), "Gote to move");
    }

    void aPromotionMayEndTheGameAndRepetitionDraws() {
        const WindowFixture fixture("ja-Hira");
        fixture.trigger("animation");
        fixture.start("dobutsu");
        fixture.click("2c2b 3a3b 2b2a+");
        // The animation runs to its end.
        QTRY_COMPARE_WITH_TIMEOUT(fixture.text("status"), "せんての かち！", patience);
        fixture.press("playAgain");
        fixture.click("1d1c 3a3b 1c1d 3b3a 1d1c 3a3b 1c1d 3b3a");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.text("status"), "ひきわけ", patience);
    }

    void dobutsuShowsExactValuesAndHints() {
        const WindowFixture fixture("ja-Hira");
        fixture.start("dobutsu");
        fixture.trigger("scores");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.text("detail"), "1てめ · せんては あと78てで まけ", patience);
        QCOMPARE(fixture.view().board().overlay().scores.size(), 4);
        fixture.click("2c2b");
        WindowFixture::key(Qt::Key_H);
        QTRY_VERIFY_WITH_TIMEOUT(fixture.view().board().overlay().hint, patience);
        QVERIFY(fixture.view().board().overlay().hint == fixture.moveOf("1a2b"));
    }

    void estimatesAreToldFromExactValues() {
        const WindowFixture fixture;
        const auto detailOf = [&](const Record& record) {
            fixture.resume(record);
            fixture.trigger("scores");
            return [&] { return fixture.text("detail"); };
        };
        const auto detail = detailOf(recordOf("dobutsu", "", {}, "gl1/3/3/1LG b - 1"));
        QTRY_VERIFY_WITH_TIMEOUT(detail().contains("Estimate"), patience);
        detailOf(recordOf("othello", "f5"));
        QTRY_VERIFY_WITH_TIMEOUT(detail().contains("Estimate: White"), patience);
        QCOMPARE(fixture.view().board().overlay().scores.size(), 3);
        fixture.resume(recordOf("othello", "", {}, "-OX" + std::string(61, 'X') + " X"));
        QTRY_COMPARE_WITH_TIMEOUT(detail(), "Move 1 · Exact: Black +64 discs", patience);
    }

    void theMoveListIsClickable() {
        const WindowFixture fixture;
        fixture.resume(recordOf("othello", "f5 d6 c3 d3"));
        auto& list = fixture.find<QListView>("moves");
        QVERIFY(!list.isVisible());
        fixture.trigger("moveList");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(1, 0)).center());
        QCOMPARE(fixture.moveNumber(), 1);
        QVERIFY(fixture.view().board().snapshot().diagram == fixture.model().state().diagram());
    }

    void heldKeysStopAtTheEnds() {
        const WindowFixture fixture;
        fixture.resume(recordOf("othello", "f5 d6 c3 d3"));
        const auto hold = [](Qt::Key key) {
            for (int repeat = 0; repeat < 30; ++repeat)
                WindowFixture::key(key);
        };
        hold(Qt::Key_Left);
        hold(Qt::Key_Up);
        QCOMPARE(fixture.view().cursorCell(), 0);
        hold(Qt::Key_PageUp);
        QCOMPARE(fixture.moveNumber(), 0);
        hold(Qt::Key_PageDown);
        QCOMPARE(fixture.moveNumber(), 4);
    }

    void aScreenReaderGetsEveryCellAndHearsEveryMove() {
        const WindowFixture fixture;
        fixture.start("othello", "priority");
        QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&fixture.view());
        QCOMPARE(board->childCount(), 64);
        QCOMPARE(board->child(27)->text(QAccessible::Name), "d4, White");
        QCOMPARE(board->child(37)->text(QAccessible::Name), "f5, empty, playable");
        QCOMPARE(board->childAt(board->child(37)->rect().center().x(), board->child(37)->rect().center().y()),
                 board->child(37));

        QStringList heard;
        connect(&fixture.model(), &GameModel::settled, [&] {
            constexpr bool hasAnnouncementEvents = QT_VERSION >= QT_VERSION_CHECK(6, 8, 0);
            heard += hasAnnouncementEvents ? fixture.view().announcement()
                                           : board->focusChild()->text(QAccessible::Name);
        });
        board->child(37)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QTRY_COMPARE_WITH_TIMEOUT(fixture.moveNumber(), 2, patience);
        QVERIFY(heard.join('|').contains("Black f5"));
        QVERIFY(heard.join('|').contains("White f6"));
    }

private:
    /// From the launcher's Play to the end, against the default opponent.
    static void playWholeGame(const std::function<void(const WindowFixture&, int)>& choose) {
        const WindowFixture fixture;
        fixture.press("play", fetchGame().id().data());
        GameModel& model = fixture.model();
        const QSignalSpy moved(&model, &GameModel::moved);
        const QSignalSpy passed(&model, &GameModel::passed);
        const QSignalSpy finished(&model, &GameModel::finished);
        const QSignalSpy illegal(&model, &GameModel::illegalMove);
        const auto coach = fetchGame().createEngine();
        for (Random random(6); !model.state().outcome().isOver();) {
            const Move move = coach->choose(model.state(), "level3", {.seed = random.next()});
            const int index = model.lineIndex();
            if (move.from != noCell)
                choose(fixture, move.from);
            choose(fixture, move.to);
            if (fixture.find("question").isVisible())
                fixture.press("yes");
            QVERIFY(model.lineIndex() > index && model.line().entries[index + 1].move == move);
            QVERIFY(QTest::qWaitFor([&] { return !model.isComputersTurn(); }, patience));
        }
        QCOMPARE(moved.size() + passed.size(), fixture.moveNumber());
        QCOMPARE(finished.size(), 1);
        QVERIFY(illegal.isEmpty());
        QVERIFY(fixture.find<QPushButton>("playAgain").isVisible());
        QCOMPARE(fixture.history().size(), 1);
    }
};

QTEST_MAIN(PlayTest)
#include "play_test.moc"
