#include "core/record/text.h"
#include "tests/support/window_fixture.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableView>

using namespace sanban;

namespace {

Record readBack(const QString& path) {
    return makeRecordIo(allGames()).readFile(path)->load(0);
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void continueRestoresTheGameWhole() {
        WindowFixture fixture;
        QVERIFY(!fixture.find("continue", &fixture.find("gomoku")).isVisible());
        fixture.start("gomoku", "human", {{"rule", "standard"}, {"size", "13"}});
        fixture.click("g7 h8 i9");
        fixture.trigger("study");
        fixture.trigger("previous");
        fixture.click("a1");
        QTest::keyClicks(&fixture.find<QPlainTextEdit>("comment"), "<b>poor</b>");
        QTest::keyClicks(&fixture.find<QLineEdit>("name-first"), "<i>A</i>");
        QVERIFY(fixture.window().close());
        fixture.restart();
        fixture.press("continue", "gomoku");
        const Record& record = fixture.model().record();
        QCOMPARE(record.options.at("size"), "13");
        QCOMPARE(record.seats[0].name, "<i>A</i>");
        QCOMPARE(record.tree[record.current].step.text, "a1");
        QCOMPARE(record.tree[record.current].comment, "<b>poor</b>");
        QCOMPARE(mainMoves(record).back(), "i9");
        QVERIFY(fixture.model().mode() == GameModel::Mode::Study);
        for (const QLabel* label : fixture.window().findChildren<QLabel*>()) {
            // That one marks the move on show in a line, and escapes the names of the moves.
            if (label->objectName() != "lineMoves")
                QCOMPARE(label->textFormat(), Qt::PlainText);
        }
    }

    void studyingARecordDoesNotDisplaceTheGame() {
        const WindowFixture fixture;
        fixture.start("othello");
        fixture.click("f5");
        fixture.openFile(fixture.writeFile("other.txt", "c4e3f6"));
        fixture.click("d3");
        fixture.trigger("launcher");
        fixture.answer(QMessageBox::RejectRole);
        QVERIFY(fixture.navigator().session() != nullptr);
        QVERIFY(!fixture.window().close());
        fixture.answer(QMessageBox::RejectRole);
        fixture.trigger("launcher");
        fixture.answer(QMessageBox::DestructiveRole);
        fixture.press("continue", "othello");
        QCOMPARE(mainMoves(fixture.model().record()), std::vector<std::string>{"f5"});
    }

    void playingOnFromARecordAsksBeforeReplacingTheGame() {
        const WindowFixture fixture;
        fixture.start("othello");
        fixture.click("f5");
        fixture.openFile(fixture.writeFile("other.txt", "c4e3f6"));
        fixture.trigger("next");
        fixture.press("playOn");
        auto& second = fixture.find<QComboBox>("second", WindowFixture::dialog());
        second.setCurrentIndex(second.findData("greedy"));
        fixture.acceptDialog();
        fixture.settle();
        fixture.answer(QMessageBox::AcceptRole);
        QTRY_COMPARE_WITH_TIMEOUT(fixture.moveNumber(), 2, patience);
        fixture.trigger("launcher");
        fixture.press("continue", "othello");
        QCOMPARE(mainMoves(fixture.model().record()).front(), "c4");
    }

    void aWinTriedInStudyIsKeptAsAVariationAndNotAsAResult() {
        WindowFixture fixture;
        fixture.resume(recordOf("othello", shortestOthelloGame.substr(0, shortestOthelloGame.size() - 3)));
        fixture.trigger("study");
        fixture.click("c5");
        fixture.restart();
        QVERIFY(fixture.history().empty());
        fixture.press("continue", "othello");
        QVERIFY(fixture.model().state().outcome().isOver());
        fixture.trigger("study");
        QCOMPARE(fixture.model().line().lastIndex(), 8);
    }

    void playingOnFromAFinishedGameMakesANewOne() {
        const WindowFixture fixture;
        fixture.start("othello");
        fixture.click(shortestOthelloGame);
        fixture.model().step(-3);
        fixture.press("playOn");
        fixture.acceptDialog();
        QCOMPARE(fixture.model().line().lastIndex(), 6);
        QVERIFY(fixture.navigator().session()->autosave().isInProgress());
        QCOMPARE(fixture.history().size(), 1);
    }

    void theHistoryIsFilteredReplayedAndDeletedFrom() {
        const WindowFixture fixture;
        for (const char* game : {"othello", "gomoku"}) {
            fixture.start(game, "level3");
            fixture.click(fixture.model().state().legalMoves().front());
            fixture.resign();
        }
        fixture.trigger("history");
        QCOMPARE(fixture.find<QTableView>().model()->rowCount(), 2);
        fixture.find<QComboBox>().setCurrentText("Othello");
        QCOMPARE(fixture.find<QTableView>().model()->rowCount(), 1);
        QVERIFY(fixture.text("tallies").endsWith("Othello   Level 3: 0–1–0"));
        fixture.press("replay");
        QCOMPARE(fixture.moveNumber(), 0);
        fixture.trigger("replay");
        QTRY_VERIFY(fixture.model().state().outcome().isOver());
        fixture.trigger("history");
        fixture.press("delete");
        fixture.answer(QMessageBox::AcceptRole);
        QCOMPARE(fixture.history().size(), 1);
    }

    void variationsAreChosenPromotedAndDeletedWithoutCostingTheHistory() {
        const WindowFixture fixture;
        fixture.start("othello");
        fixture.click(shortestOthelloGame);
        fixture.trigger("copyLine");
        fixture.trigger("paste");
        fixture.click("e6 d6");
        QVERIFY(fixture.model().variationStart());
        fixture.trigger("promote");
        QCOMPARE(mainMoves(fixture.model().record()), (std::vector<std::string>{"e6", "d6"}));
        WindowFixture::key(Qt::Key_Down);
        fixture.trigger("deleteVariation");
        QCOMPARE(fixture.model().record().tree.preorder().size(), 3);
        QCOMPARE(fixture.history().at(0).moveCount, 9);
        QVERIFY(!fixture.hasUnfinished("othello"));
    }

    void savingWarnsBeforeItDropsAnything() {
        const WindowFixture fixture;
        fixture.resume(recordOf("othello", "f5 d6"));
        fixture.model().setComment("note");
        fixture.trigger("saveAs");
        fixture.chooseFile(fixture.path("game.txt"));
        QVERIFY(!QFile::exists(fixture.path("game.txt")));
        fixture.answer(QMessageBox::AcceptRole);
        QCOMPARE(mainMoves(readBack(fixture.path("game.txt"))).size(), 2);

        fixture.trigger("save");
        fixture.chooseFile(fixture.path("12.25"));
        fixture.click("c3");
        fixture.trigger("save");
        QCOMPARE(mainMoves(readBack(fixture.path("12.25.sanban"))).size(), 3);
        QVERIFY(fixture.window().windowTitle().startsWith("12.25.sanban"));

        auto& recent = fixture.find<QMenu>("recent");
        emit fixture.find<QMenu>("file").aboutToShow();
        QCOMPARE(recent.actions().size(), 2);
        recent.actions().last()->trigger();
        fixture.settle();
        QCOMPARE(fixture.model().line().lastIndex(), 2);
    }

    void copyAndPaste() {
        const WindowFixture fixture;
        fixture.resume(recordOf("dobutsu", "2c2b 1a2b"));
        const std::string position = fixture.model().state().text();
        fixture.trigger("copyLine");
        fixture.trigger("paste");
        QCOMPARE(fixture.model().line().lastIndex(), 2);
        fixture.trigger("last");
        fixture.trigger("copyPosition");
        QCOMPARE(QGuiApplication::clipboard()->text().toStdString(), position);
        fixture.trigger("paste");
        QCOMPARE(fixture.model().line().lastIndex(), 0);
        QCOMPARE(fixture.model().state().text(), position);
    }

    void filesComeByDropAndFromTheFinder() {
        const WindowFixture fixture;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(fixture.writeFile("棋譜.txt", "h8i9j10"))});
        using Point = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
        QDragEnterEvent enter(Point(9, 99), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 99}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&fixture.window(), &enter);
        QCoreApplication::sendEvent(&fixture.window(), &drop);
        fixture.settle();
        QCOMPARE(fixture.model().record().game, "gomoku");
        QFileOpenEvent finder(fixture.writeFile("other.txt", "f5d6c3"));
        QCoreApplication::sendEvent(QCoreApplication::instance(), &finder);
        fixture.settle();
        QCOMPARE(fixture.model().record().game, "othello");
    }

    void aFileOfManyGamesShowsAList() {
        const WindowFixture fixture;
        fixture.trigger("open");
        fixture.chooseFile(
            fixture.writeFile("two.sgf", "(;GM[4]SZ[15]PB[<b>x];B[hh])(;GM[4]SZ[15];B[aa];W[bb])"));
        auto& table = fixture.find<QTableView>({}, WindowFixture::dialog());
        QCOMPARE(table.model()->index(0, 1).data(), "<b>x");
        table.selectRow(1);
        fixture.acceptDialog();
        QCOMPARE(fixture.model().line().lastIndex(), 2);
        QVERIFY(fixture.navigator().session()->autosave().file().isEmpty());
    }

    void aBadFileIsExplainedAndLeavesTheGameOpen() {
        const WindowFixture fixture;
        fixture.resume(recordOf("othello", "f5"));
        fixture.openFile(fixture.writeFile("bad.sgf", "(;GM[4]SZ[15];B[hh];W[hh])"));
        for (const char* part : {"bad.sgf", "2", "h8", "already a stone"})
            QVERIFY2(fixture.text("trouble").contains(part), qPrintable(fixture.text("trouble")));
        QVERIFY(fixture.navigator().session()->autosave().isInProgress());
    }

    void dobutsusMoveListCanBePastedBackInEveryLanguage() {
        const Game& game = allGames().game("dobutsu");
        int qualified = 0;
        for (const char* language : {"en", "ja", "ja-Hira"}) {
            const WindowFixture fixture(language);
            Random random(1);
            for (int round = 0; round < 60; ++round) {
                GameModel model(game, {}, GameModel::Mode::Play);
                QString shown;
                while (!model.isFinished()) {
                    const Move move = random.pick(model.state().legalMoves());
                    shown +=
                        withoutJoiners(fixture.presentation("dobutsu").moveName(model.state(), move)) + '\n';
                    model.submit(move);
                    qualified += model.currentEntry().ambiguousIn.empty() ? 0 : 1;
                }
                const LoadedGame pasted = makeRecordIo(allGames()).readText(shown)->read(0);
                QCOMPARE(mainMoves(pasted.record), mainMoves(model.record()));
                QVERIFY2(pasted.warnings.isEmpty(), qPrintable(shown + pasted.warnings.join(u'\n')));
            }
        }
        QVERIFY(qualified > 0);
    }

    void aBadMoveCostsOnlyItselfAndNeverTheFile() {
        const WindowFixture fixture;
        fixture.openFile(fixture.writeFile("slip.txt", "f5 d6 c3 a1 c4"));
        fixture.press("bannerAction");
        QCOMPARE(fixture.moveNumber(), 3);
        QVERIFY2(fixture.text("trouble").contains("move 4, a1"), qPrintable(fixture.text("trouble")));
        QCOMPARE(fixture.view().board().overlay().blamed, std::vector{0});
        QVERIFY(fixture.session().autosave().file().isEmpty());
    }

    void whatWasNotReadIsSaid() {
        const WindowFixture fixture;
        fixture.openFile(fixture.writeFile("marks.sgf", "(;GM[4]SZ[15];B[hh]ZZ[what])"));
        QCOMPARE(fixture.model().line().lastIndex(), 1);
        QVERIFY2(fixture.text("trouble").contains("ZZ"), qPrintable(fixture.text("trouble")));
    }

    void anAssumedEncodingIsSaidAndAnotherCanBeChosen() {
        const WindowFixture fixture;
        fixture.openFile(fixture.writeFile("gbk.sgf", "(;GM[4]SZ[15]PB[\xd5\xc5\xc8\xfd];B[hh])"));
        QVERIFY(fixture.text("trouble").contains("Shift_JIS"));
        emit fixture.find<QMenu>("file").aboutToShow();
        fixture.trigger("GBK");
        QCOMPARE(fixture.model().record().seats[0].name, "张三");
        QCOMPARE(fixture.text("trouble"), QString());
    }

    void theListSaysWhyAGameCannotBeReadAndFillsAsItScrolls() {
        const WindowFixture fixture;
        fixture.openFile(
            fixture.writeFile("many.sgf", "(;GM[4]SZ[15];B[hh];W[hh])" +
                                              QByteArray("(;GM[4]SZ[15]PB[A];B[hh])").repeated(250)));
        const QAbstractItemModel& rows = *fixture.find<QTableView>({}, WindowFixture::dialog()).model();
        QVERIFY(rows.index(0, 5).data().toString().contains("already a stone"));
        QTRY_COMPARE_WITH_TIMEOUT(rows.index(250, 1).data(), "A", patience);
    }

    void aCancelledOpeningChangesNothing() {
        const WindowFixture fixture;
        fixture.resume(recordOf("othello", "f5"));
        fixture.window().openFile(fixture.writeFile("other.txt", "h8i9j10"));
        for (QPushButton* cancel : fixture.window().findChildren<QPushButton*>("cancelJob"))
            cancel->click();
        QTest::qWait(100);
        QCOMPARE(fixture.model().record().game, "othello");
        QCOMPARE(fixture.text("trouble"), QString());
    }

    void aGameThatCannotBeKeptIsToldOfAndHoldsUpQuitting() {
        const WindowFixture fixture;
        fixture.writeFile("games", "a file in the folder's way");
        fixture.start("othello");
        fixture.click("f5");
        QTRY_VERIFY(fixture.text("trouble").contains("games"));
        QVERIFY(!fixture.window().close());
        fixture.answer(QMessageBox::RejectRole);
        QVERIFY(QFile::remove(fixture.path("games")));
        QVERIFY(fixture.window().close());
    }

    void theBoardIsExportedAsPng() {
        const WindowFixture fixture;
        fixture.resume(recordOf("othello", "f5"));
        fixture.trigger("export");
        fixture.chooseFile(fixture.path("board"));
        const QImage image(fixture.path("board.png"));
        QCOMPARE(image.size(), QSize(1200, 1200));
        // The centres of d4, which is white, and of d5.
        QVERIFY(image.pixelColor(531, 531).lightness() > 200 && image.pixelColor(531, 668).lightness() < 70);
    }
};

QTEST_MAIN(RecordsTest)
#include "records_test.moc"
