#include "tests/ui/board/board_fixture.h"

#include <QPushButton>
#include <QSignalSpy>

using namespace sanban;
using ui::BoardView;
using ui::Ending;

namespace {

/// Plays the last move of a short game, which the first side wins.
std::unique_ptr<BoardFixture> finishedGame(std::string_view game) {
    const std::string_view moves = game == "gomoku"    ? "c5 c8 d5 d8 e5 e8 f5 f8 g5"
                                   : game == "othello" ? shortestOthelloGame
                                                       : "2c2b 3a3b 2b2a+";
    auto board = std::make_unique<BoardFixture>(game);
    for (const std::string_view move : splitWords(moves))
        board->submit(board->moveOf(move));
    return board;
}

void startEnding(BoardFixture& board, bool animated) {
    board.view.setAnimated(animated);
    board.view.showEnding(Ending::of(board.state->outcome(), Side::First));
}

bool isPlaying(const BoardFixture& board) {
    return board.view.board().endingAnimation().isRunning();
}

} // namespace

class EndingTest : public QObject {
    Q_OBJECT

private slots:
    void theToneIsThePersons() {
        const Outcome win = Outcome::win(Side::Second, reason::resignation);
        QCOMPARE(Ending::of(win, Side::Second).tone, Ending::Tone::Win);
        QCOMPARE(Ending::of(win, Side::First).tone, Ending::Tone::Loss);
        QCOMPARE(Ending::of(win, std::nullopt).tone, Ending::Tone::Win);
        QCOMPARE(Ending::of(Outcome::draw(reason::agreement), Side::First).tone, Ending::Tone::Draw);
    }

    void playedSkippedOrStillItEndsTheSame_data() {
        QTest::addColumn<QByteArray>("game");
        for (const char* game : {"gomoku", "othello", "dobutsu"})
            QTest::newRow(game) << QByteArray(game);
    }

    void playedSkippedOrStillItEndsTheSame() {
        QFETCH(QByteArray, game);
        const auto board = finishedGame(game.constData());
        QCOMPARE(board->state->outcome().result, Result::FirstWins);
        const QSignalSpy revealed(&board->view, &BoardView::endingRevealed);
        startEnding(*board, false);
        QVERIFY(!isPlaying(*board));
        QCOMPARE(revealed.size(), 1);
        const QImage endState = board->picture();

        startEnding(*board, true);
        QVERIFY(board->picture() != endState);
        QCOMPARE(revealed.size(), 1);
        QTest::keyClick(&board->view, Qt::Key_A);
        QCOMPARE(revealed.size(), 2);
        QCOMPARE(board->picture(), endState);

        startEnding(*board, true);
        QTRY_VERIFY_WITH_TIMEOUT(!isPlaying(*board), 120'000);
        QCOMPARE(revealed.size(), 3);
        QCOMPARE(board->picture(), endState);
    }

    void aClickOnTheBoardOnlySkips() {
        const auto board = finishedGame("othello");
        const QSignalSpy wanted(&board->view, &BoardView::moveWanted);
        startEnding(*board, true);
        board->click(0);
        QVERIFY(!isPlaying(*board));
        QCOMPARE(wanted.size(), 0);
        board->click(0);
        QCOMPARE(wanted.size(), 1);
    }

    void aClickElsewhereSkipsAndStillActs() {
        const auto board = finishedGame("gomoku");
        QPushButton button;
        const QSignalSpy clicked(&button, &QPushButton::clicked);
        startEnding(*board, true);
        QTest::mouseClick(&button, Qt::LeftButton);
        QVERIFY(!isPlaying(*board));
        QCOMPARE(clicked.size(), 1);
    }

    void theClickThatEndsTheGameDoesNotSkip() {
        BoardFixture board("gomoku", "startpos moves c5 c8 d5 d8 e5 e8 f5 f8");
        connect(&board.view, &BoardView::moveWanted, this, [&] { startEnding(board, true); });
        board.click(board.moveOf("g5").to);
        QVERIFY(isPlaying(board));
    }

    void aNewSnapshotRemovesItInSilence() {
        const auto board = finishedGame("othello");
        const QImage plain = board->picture();
        const QSignalSpy revealed(&board->view, &BoardView::endingRevealed);
        startEnding(*board, true);
        board->view.showSnapshot(board->view.board().snapshot(), false);
        QVERIFY(!isPlaying(*board));
        QCOMPARE(revealed.size(), 0);
        QCOMPARE(board->picture(), plain);
    }

    void aResignationIsNotCounted() {
        BoardFixture board("othello");
        const QSignalSpy revealed(&board.view, &BoardView::endingRevealed);
        board.view.setAnimated(true);
        board.view.showEnding(Ending::of(Outcome::win(Side::Second, reason::resignation), Side::First));
        QCOMPARE(board.view.board().endingAnimation().finaleProgress(), 1.0);
        QTRY_COMPARE(revealed.size(), 1);
    }
};

QTEST_MAIN(EndingTest)
#include "ending_test.moc"
