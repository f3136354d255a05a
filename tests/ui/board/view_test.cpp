#include "tests/ui/board/board_fixture.h"
#include "ui/board/painting.h"

#include <QPushButton>
#include <QSignalSpy>

using namespace sanban;

namespace {

std::string after(std::string_view moves) {
    return "startpos moves " + std::string(moves);
}

/// As "first three: c5 d5 e5".
QStringList threatsOf(const State& state) {
    QStringList texts;
    for (const Threat& threat : state.notes().threats) {
        std::string text = std::string(idOf(threat.owner)) + ' ' + threat.name.id() + ':';
        for (const int cell : threat.cells)
            text += ' ' + state.moveText(Move::at(cell));
        texts += QString::fromStdString(text);
    }
    return texts;
}

/// The events in the order that a window system gives them.
void doubleClick(BoardFixture& board, int cell) {
    const QPoint point = board.centreOf(cell);
    for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease, QEvent::MouseButtonDblClick,
                            QEvent::MouseButtonRelease}) {
        QMouseEvent event(type, point, board.view.viewport()->mapToGlobal(point), Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, Qt::NoModifier);
        QCoreApplication::sendEvent(board.view.viewport(), &event);
    }
}

} // namespace

class ViewTest : public QObject {
    Q_OBJECT

private slots:
    void threatsAreFoundWhileTheyStand_data() {
        QTest::addColumn<QByteArray>("moves");
        QTest::addColumn<QStringList>("threats");
        QTest::newRow("two") << QByteArray("c5 a1 d5") << QStringList();
        QTest::newRow("three") << QByteArray("c5 a1 d5 a9 e5") << QStringList("first three: c5 d5 e5");
        QTest::newRow("split three") << QByteArray("c5 a1 d5 a9 f5") << QStringList("first three: c5 d5 f5");
        QTest::newRow("blocked") << QByteArray("c5 a1 d5 a9 e5 f5") << QStringList();
        QTest::newRow("open four") << QByteArray("c5 a1 d5 a9 e5 i1 f5")
                                   << QStringList("first four: c5 d5 e5 f5");
        QTest::newRow("split four") << QByteArray("c5 a1 d5 a9 e5 i1 g5")
                                    << QStringList("first four: c5 d5 e5 g5");
        QTest::newRow("both sides") << QByteArray("c5 c8 d5 d8 e5 e8 f5")
                                    << QStringList({"first four: c5 d5 e5 f5", "second three: c8 d8 e8"});
        QTest::newRow("game over") << QByteArray("c5 c8 d5 d8 e5 e8 f5 f8 g5") << QStringList();
    }

    void threatsAreFoundWhileTheyStand() {
        QFETCH(QByteArray, moves);
        QTEST(threatsOf(*BoardFixture("gomoku", after(moves.constData())).state), "threats");
    }

    void aThreatIsDrawnUntilTheNextMove() {
        BoardFixture board("gomoku", after("c5 a1 d5 a9 f5"));
        const int gap = board.moveOf("e5").to;
        const QColor plain = board.colourAt(gap);
        board.view.showThreats(board.state->notes().threats);
        QVERIFY(board.colourAt(gap) != plain);
        board.submit(board.moveOf("g5"));
        QCOMPARE(board.colourAt(gap), plain);
    }

    void aFoulGetsACrossAndItsLines() {
        BoardFixture board("gomoku", after(beforeDoubleThree));
        const int foul = board.moveOf("e5").to;
        board.click(foul);
        QCOMPARE(board.colourAt(foul), ui::warningColour);
        const ui::BoardScene& scene = board.view.board();
        const auto centre = [&](const char* name) { return scene.cellRect(board.moveOf(name).to).center(); };
        const std::vector<QLineF> rows{{centre("c5"), centre("e5")}, {centre("e5"), centre("e3")}};
        QCOMPARE(scene.rowsAmong(scene.overlay().blamed, foul), rows);
    }

    void aRefusalShakesOnlyWithAnimation() {
        BoardFixture board("othello");
        const auto* shake = board.view.findChild<QVariantAnimation*>("shake");
        board.click(0);
        QCOMPARE(shake->state(), QAbstractAnimation::Stopped);
        board.view.setAnimated(true);
        board.click(0);
        QCOMPARE(shake->state(), QAbstractAnimation::Running);
        QTRY_COMPARE(shake->state(), QAbstractAnimation::Stopped);
        QCOMPARE(board.view.board().overlay().shake, 0.0);
    }

    void aRefusalsLinkEmitsASignalAndGoesWithTheRefusal() {
        BoardFixture board("gomoku");
        const QSignalSpy activated(&board.view, &ui::BoardView::refusalLinkActivated);
        auto* link = board.view.findChild<QPushButton*>("refusalLink");
        board.view.showRefusal("No.", {0});
        QVERIFY(!link->isVisible());
        board.view.showRefusal("No.", {0}, "See the rule");
        QVERIFY(board.view.rect().contains(link->geometry()));
        QCOMPARE(board.view.childAt(link->geometry().center()), link);
        QTest::mouseClick(link, Qt::LeftButton);
        QCOMPARE(activated.size(), 1);
        board.click(40);
        QVERIFY(!link->isVisible());
    }

    void aBlockedPieceSaysSo() {
        BoardFixture board("dobutsu");
        const QSignalSpy blocked(&board.view, &ui::BoardView::blockedPiecePicked);
        constexpr int elephant = 9;
        board.click(elephant);
        QCOMPARE(board.view.bubble().text(), "That piece has nowhere to go.");
        QCOMPARE(board.view.board().overlay().selected, noCell);
        QCOMPARE(blocked.size(), 1);
    }

    void aPieceThatIsClickedAgainAfterARefusalStaysChosen() {
        BoardFixture board("dobutsu");
        const int chick = board.moveOf("2c2b").from;
        constexpr int farCorner = 0;
        for (const int cell : {chick, farCorner, chick})
            board.click(cell);
        QCOMPARE(board.view.board().overlay().selected, chick);
        board.click(chick);
        QCOMPARE(board.view.board().overlay().selected, noCell);
    }

    void aDoubleClickCountsAsOneClick() {
        BoardFixture board("dobutsu");
        const Move move = board.moveOf("2c2b");
        const QSignalSpy wanted(&board.view, &ui::BoardView::moveWanted);
        doubleClick(board, move.from);
        QCOMPARE(board.view.board().overlay().selected, move.from);
        doubleClick(board, move.to);
        QCOMPARE(wanted.size(), 1);
        QCOMPARE(board.view.bubble().text(), QString());
    }

    void aDraggedPieceIsOverTheHighlights() {
        BoardFixture board("dobutsu");
        const Move move = board.moveOf("2c2b");
        // The plain yellow of the chick's belly.
        const QPoint belly(0, board.view.cellRect(move.from).height() * 15 / 100);
        const QColor resting = board.picture().pixelColor(board.centreOf(move.from) + belly);
        QTest::mousePress(board.view.viewport(), Qt::LeftButton, {}, board.centreOf(move.from));
        QTest::mouseMove(board.view.viewport(), board.centreOf(move.to));
        QCOMPARE(board.picture().pixelColor(board.centreOf(move.to) + belly), resting);
        QTest::mouseRelease(board.view.viewport(), Qt::LeftButton, {}, board.centreOf(move.to));
    }

    void aLosingMoveMarksItsVictimUntilTheNextAction() {
        BoardFixture board("dobutsu", after("2c2b"));
        constexpr int lion = 1;
        constexpr int chick = 4;
        board.view.showLosingMove(ui::LosingMove{board.moveOf("3a3b"), {chick, lion}});
        QCOMPARE(board.colourAt(lion), ui::warningColour);
        board.click(lion);
        QVERIFY(!board.view.board().overlay().losing);
    }

    void eitherSideCanBeNearAndTheSwitchStillTurnsIt() {
        BoardFixture board("dobutsu");
        const auto isSecondNear = [&] { return board.centreOf(1).y() > board.centreOf(10).y(); };
        QVERIFY(!isSecondNear());
        board.view.setNearSide(Side::Second);
        QVERIFY(isSecondNear());
        board.view.board().setSwitches({ui::switches::turned});
        QVERIFY(!isSecondNear());
    }

    void everyCellFitsInASmallView() {
        for (const char* game : {"gomoku", "othello", "dobutsu"}) {
            BoardFixture board(game);
            board.view.resize(300, 220);
            QCOMPARE(board.view.height(), 220);
            for (int cell = 0; cell < board.state->diagram().cellCount(); ++cell)
                QVERIFY2(board.view.rect().contains(board.view.cellRect(cell)), game);
        }
    }
};

QTEST_MAIN(ViewTest)
#include "view_test.moc"
