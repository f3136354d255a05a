#include "core/record/text.h"
#include "tests/support/window_fixture.h"
#include "ui/study/comment_edit.h"

#include <QClipboard>
#include <QListView>
#include <QTableView>
#include <QTextBlock>

using namespace sanban;
using namespace std::chrono_literals;

namespace {

Record readBack(const QString& path) {
    return makeRecordIo(allGames()).readFile(path)->load(0);
}

void paste(const WindowFixture& fixture, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    fixture.trigger("paste");
}

void typeComment(const WindowFixture& fixture, const char* text) {
    QTest::keyClicks(&fixture.find<QPlainTextEdit>("comment"), text);
    fixture.settle();
}

Record againstAuto(std::string_view moves) {
    Record record = recordOf("othello", moves);
    record.seats[1] = {{}, "level4", true};
    return record;
}

} // namespace

/// A played game can be neither lost nor rewritten, and nothing that the person is looking at is reset.
class SafekeepingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void aWinFoundInReplayDoesNotChangeTheResult() {
        const WindowFixture fixture;
        fixture.resume(againstAuto("f5 d6"));
        fixture.resign();
        fixture.trigger("history");
        fixture.press("replay");
        fixture.click("f5 d6 c5 f6 e7 f4 g5 e6 e3");
        QVERIFY(fixture.model().state().outcome().winner() == Side::First);
        fixture.model().promoteVariation();
        fixture.trigger("history");
        QCOMPARE(fixture.history().at(0).result, Result::SecondWins);
        QVERIFY(fixture.text("tallies").endsWith("Level 4: 0–1–0"));
        fixture.press("replay");
        QCOMPARE(fixture.model().record().tree.preorder().size(), 11);
    }

    void autosaveGoesOnAfterAFiveTriedInStudy() {
        WindowFixture fixture;
        fixture.resume(recordOf("gomoku", "h8 a1 i8 a2 j8 a3"));
        fixture.trigger("study");
        fixture.click("k8 b1 l8");
        fixture.model().promoteVariation();
        typeComment(fixture, "kept");
        fixture.restart();
        fixture.press("continue", "gomoku");
        const Record& record = fixture.model().record();
        QCOMPARE(record.tree[record.current].comment, "kept");
        QCOMPARE(mainMoves(record).size(), 6);
    }

    void lookingBackIsStillLookingBackAfterARestart() {
        WindowFixture fixture;
        fixture.resume(recordOf("othello", "f5 d6 c3 d3"));
        fixture.trigger("hint");
        fixture.trigger("first");
        fixture.restart();
        fixture.press("continue", "othello");
        fixture.click("c4");
        QVERIFY(!fixture.model().isLive());
        QCOMPARE(mainMoves(fixture.model().record()).size(), 4);
    }

    void resigningAsksAndTakingItBackUndoesAllOfIt() {
        const WindowFixture fixture;
        fixture.resume(againstAuto("f5 d6"));
        const int level = fixture.progress().autoLevel("othello");
        const QRect board = fixture.view().geometry();
        fixture.trigger("resign");
        QCOMPARE(fixture.text("question"), "Give up this game?");
        QCOMPARE(fixture.view().geometry(), board);
        WindowFixture::key(Qt::Key_Return);
        QVERIFY(!fixture.model().isFinished());
        fixture.resign();
        QCOMPARE(fixture.progress().autoLevel("othello"), 3);
        fixture.trigger("undo");
        fixture.trigger("launcher");
        QCOMPARE(fixture.history().size(), 0);
        QCOMPARE(fixture.progress().autoLevel("othello"), level);
        fixture.press("continue", "othello");
        QVERIFY(fixture.model().isPersonsTurn());
    }

    void whatAnotherCopyWritesInAHistoryGameAppearsHere() {
        const WindowFixture fixture;
        fixture.resume(recordOf("othello", "f5"));
        fixture.resign();
        fixture.trigger("history");
        fixture.press("replay");
        const QString key = fixture.history().at(0).key;
        {
            GameStore other(fixture.path("games"), allGames());
            Record theirs = await(other.load(key));
            theirs.tree.setComment(0, "theirs too");
            theirs.tree.setComment(1, "theirs");
            other.keep(key, theirs);
        }
        typeComment(fixture, "o");
        typeComment(fixture, "urs");
        QVERIFY(fixture.text("trouble").contains("Both sets of changes are kept"));
        QCOMPARE(fixture.model().record().tree[1].comment, "theirs");
        const Record kept = readBack(fixture.path("games/history/" + key + ".sanban"));
        QCOMPARE(kept.tree[0].comment, "ours\ntheirs too");
        QCOMPARE(kept.tree[1].comment, "theirs");
        QCOMPARE(fixture.history().size(), 1);
    }

    void savingAFileKeepsWhatWasSavedThereMeanwhile() {
        const WindowFixture fixture;
        const RecordIo io = makeRecordIo(allGames());
        Record record = recordOf("othello", "f5");
        const QString file = fixture.writeFile("shared.sanban", io.bytesOf(record, "sanban"));
        fixture.openFile(file);
        typeComment(fixture, "ours");
        record.tree.setComment(1, "theirs");
        io.writeFile(record, file);
        fixture.trigger("save");
        QCOMPARE(readBack(file).tree[1].comment, "ours\ntheirs");
        QVERIFY(fixture.text("trouble").contains("Both sets of changes are kept"));
        QVERIFY(!fixture.window().isWindowModified());

        io.writeFile(recordOf("gomoku", "h8"), file);
        fixture.trigger("save");
        QCOMPARE(readBack(file).game, "gomoku");
        QCOMPARE(readBack(fixture.path("shared-2.sanban")).tree[1].comment, "ours\ntheirs");
    }

    void unsavedStudyIsMarkedAndRecovered() {
        WindowFixture fixture;
        const QByteArray original = makeRecordIo(allGames()).bytesOf(recordOf("othello", "f5"), "sanban");
        fixture.openFile(fixture.writeFile("mine.sanban", original));
        QVERIFY(!fixture.window().isWindowModified());
        typeComment(fixture, "not saved");
        QVERIFY(fixture.window().isWindowModified());
        fixture.restart();
        fixture.press("bannerAction");
        QVERIFY(fixture.window().isWindowModified());
        fixture.trigger("save");
        QCOMPARE(readBack(fixture.path("mine.sanban")).tree[1].comment, "not saved");
        fixture.restart();
        QCOMPARE(fixture.text("trouble"), QString());
    }

    void anUnfinishedPositionIsRecoveredUnlessItWasGivenUp() {
        WindowFixture fixture;
        fixture.navigator().showEditor(fixture.presentation("dobutsu"), {},
                                       allGames().game("dobutsu").start({})->diagram());
        fixture.settle();
        fixture.clickCell(1);
        const Diagram withoutALion = fixture.view().board().snapshot().diagram;
        QVERIFY(fixture.window().isWindowModified());
        fixture.restart();
        fixture.press("bannerAction");
        QVERIFY(fixture.view().board().snapshot().diagram == withoutALion);
        QVERIFY(!fixture.window().close());
        fixture.answer(QMessageBox::AcceptRole, false);
        fixture.restart();
        QCOMPARE(fixture.text("trouble"), QString());
    }

    void theClockWaitsBehindADialog() {
        const WindowFixture fixture;
        Record record = recordOf("othello", "f5");
        record.clock = {10min};
        fixture.resume(record);
        fixture.trigger("newGame");
        QVERIFY(!fixture.session().clock().isRunning());
        WindowFixture::dialog()->reject();
        fixture.settle();
        QVERIFY(fixture.session().clock().isRunning());
    }

    void switchingLanguageKeepsTheScores() {
        const WindowFixture fixture;
        fixture.resume(recordOf("dobutsu", "2c2b"));
        fixture.trigger("scores");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.analyst().isIdle(), patience);
        const std::size_t scores = fixture.view().board().overlay().scores.size();
        QCOMPARE(scores, fixture.model().state().legalMoves().size());
        fixture.trigger("ja");
        QCOMPARE(fixture.view().board().overlay().scores.size(), scores);
    }

    void aBannerShiftsNothingAndGoesAtTheNextSuccess() {
        const WindowFixture fixture;
        fixture.resume(recordOf("othello", "f5"));
        const QPoint corner = fixture.view().mapToGlobal(fixture.centreOf(0));
        paste(fixture, "nonsense");
        QVERIFY(!fixture.text("trouble").isEmpty());
        QCOMPARE(fixture.view().mapToGlobal(fixture.centreOf(0)), corner);
        paste(fixture, "f5d6");
        QCOMPARE(fixture.text("trouble"), QString());
    }

    void placeholdersInNamesStayText() {
        const WindowFixture fixture;
        Record record = recordOf("othello", shortestOthelloGame);
        record.seats[1].player = "engine:%1 %2";
        fixture.window().store().keep(GameStore::newKey(), record);
        fixture.trigger("history");
        QVERIFY(fixture.text("tallies").endsWith("%1 %2: 1–0–0"));
#ifndef Q_OS_WIN
        fixture.openFile(fixture.writeFile("a[*]%1.txt", "f5d6"));
        QCOMPARE(fixture.window().windowHandle()->title(), "a[*]%1.txt – Othello – Sanban");
#endif
    }

    void othelloNumbersMovesAsAScoreSheetDoes() {
        const WindowFixture fixture;
        fixture.resume(recordOf("othello", std::string(beforeOthelloPass) + " c1 e3"));
        QCOMPARE(fixture.text("detail"), "Move 10");
        const QAbstractItemModel& rows = *fixture.find<QListView>("moves").model();
        QCOMPARE(rows.index(9, 0).data().toString().simplified(), "Black passes");
        QCOMPARE(rows.index(10, 0).data().toString().simplified(), "9 White e3");
    }

    void aVeryLongLineOfACommentIsShownInPiecesAndKeptWhole() {
        const WindowFixture fixture;
        paste(fixture, "f5d6");
        const QString comment = QString("𠮷 家\u00a0").repeated(3000) + "\n\n" + QString("𠮷").repeated(3000);
        fixture.model().setComment(comment.toStdString());
        fixture.trigger("next");
        fixture.trigger("previous");
        auto& edit = fixture.find<QPlainTextEdit>("comment");
        for (QTextBlock block = edit.document()->begin(); block.isValid(); block = block.next())
            QVERIFY(block.length() <= 2001);
        typeComment(fixture, "x");
        QCOMPARE(QString::fromStdString(fixture.model().record().tree[0].comment), 'x' + comment);
        edit.selectAll();
        edit.copy();
        QCOMPARE(QGuiApplication::clipboard()->text(), 'x' + comment);
    }

    void theLaunchersButtonsNameTheirGame() {
        const WindowFixture fixture;
        const auto buttons = fixture.find("othello").findChildren<QAbstractButton*>();
        QVERIFY(buttons.size() >= 5);
        for (const QAbstractButton* button : buttons)
            QVERIFY2(button->accessibleName().contains("Othello"), qPrintable(button->text()));
    }
};

QTEST_MAIN(SafekeepingTest)
#include "safekeeping_test.moc"
