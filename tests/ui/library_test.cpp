#include "core/game/move_markup.h"
#include "core/record/sanban_format.h"
#include "core/record/text.h"
#include "tests/support/random_games.h"
#include "tests/support/window_fixture.h"
#include "ui/learn/exercise_page.h"

#include <QComboBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QSlider>
#include <QTableView>

using namespace sanban;

namespace {

class LibraryFixture : public WindowFixture {
public:
    void showLibrary(std::string_view game, ui::LibraryPage::Tab tab = ui::LibraryPage::Tab::Games) const {
        window().libraryGuide().showLibrary({&presentation(game), tab});
        wait();
    }

    /// Through the dialog, as a folder called Club.
    void importRecords(const std::vector<Record>& records) const {
        for (std::size_t index = 0; index < records.size(); ++index)
            writeFile(QString("Club/%1.sanban").arg(index), writeSanban(records[index]));
        trigger("importFolder");
        chooseFile(path("Club"));
        focus();
        wait();
    }

    /// Until the library has answered, and so has whatever that answer asked for.
    void wait() const {
        for (int round = 0; round < 3; ++round) {
            settle();
            window().library().run(false, [](Library&) { return true; }).waitForFinished();
        }
        settle();
    }

    QStringList column(const char* table, int index) const {
        const QAbstractItemModel& rows = *find<QTableView>(table).model();
        QStringList texts;
        for (int row = 0; row < rows.rowCount(); ++row)
            texts += rows.index(row, index).data().toString();
        return texts;
    }

    void type(const char* field, const QString& text) const {
        find<QLineEdit>(field).clear();
        QTest::keyClicks(&find<QLineEdit>(field), text);
        wait();
    }

    void choose(const char* list, int index) const {
        find<QComboBox>(list).setCurrentIndex(index);
        emit find<QComboBox>(list).activated(index);
        wait();
    }

    void clickRow(const char* name, int row) const {
        auto& table = find<QTableView>(name);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, 0)).center());
        wait();
    }

    void keepRepertoire(const Record& record, const QString& name, Side side) const {
        navigator().showGame(record, {});
        trigger("keepRepertoire");
        find<QLineEdit>("name", dialog()).setText(name);
        find<QComboBox>("side", dialog()).setCurrentIndex(indexOf(side));
        acceptDialog();
        focus();
    }

    QString allText() const {
        QString text;
        for (const QLabel* label : window().findChildren<QLabel*>())
            text += label->isVisible() ? label->text() + '\n' : QString();
        return text;
    }

    const Exercise& exercise() const { return static_cast<ui::ExercisePage&>(page()).exercise(); }
};

Record named(Record record, const char* first, const char* second) {
    record.seats = {Seat{first}, Seat{second}};
    return record;
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void theLauncherDoesNotOpenIt() {
        const LibraryFixture fixture;
        fixture.start("othello");
        QVERIFY(!QFile::exists(fixture.path("library.sqlite")));
        for (const QToolButton* button : fixture.page().findChildren<QToolButton*>())
            QVERIFY(!button->isVisible() || button->text() != "Explorer");
        fixture.trigger("library");
        fixture.wait();
        QVERIFY2(fixture.text("empty").contains("WTHOR"), qPrintable(fixture.text("empty")));
    }

    void importsSearchesAndExplores_data() { addRowForEachGame(); }
    void importsSearchesAndExplores() {
        const Game& game = fetchGame();
        Random random(3);
        const std::vector games{randomGame(game, random, "Zoé", "Aki"),
                                randomGame(game, random, "Ben", "<b>Carl"),
                                randomGame(game, random, "Aki", "Ben")};
        const LibraryFixture fixture;
        fixture.window().resize(1000, 720);
        fixture.showLibrary(game.id());
        fixture.importRecords(games);
        QVERIFY2(fixture.allText().contains("3 added"), qPrintable(fixture.allText()));
        QHeaderView& header = *fixture.find<QTableView>("games").horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionSize(0) / 2, 5});
        fixture.wait();
        QCOMPARE(fixture.column("games", 0), (QStringList{"Aki", "Ben", "Zoé"}));

        QTest::keyClick(&fixture.find<QTableView>("games"), Qt::Key_Down);
        fixture.wait();
        const auto& tab = fixture.find<ui::GamesTab>();
        QCOMPARE(fixture.find<QLabel>("caption", &tab).text().section('\n', 0, 0), "Ben – <b>Carl");
        QTest::keyClick(&fixture.find<QTableView>("games"), Qt::Key_Left);
        QCOMPARE(fixture.find<QSlider>("previewStep", &tab).value(), std::ssize(mainMoves(games[1])) - 1);
        fixture.press("openGame");
        fixture.wait();
        QCOMPARE(mainMoves(fixture.model().record()), mainMoves(games[1]));
        fixture.trigger("nextGame");
        fixture.wait();
        QCOMPARE(mainMoves(fixture.model().record()), mainMoves(games[0]));
        fixture.trigger("backToLibrary");
        fixture.wait();
        QCOMPARE(fixture.find<QTableView>("games").currentIndex().row(), 2);

        fixture.type("player", "ZOE");
        QCOMPARE(fixture.column("games", 0), QStringList{"Zoé"});
        fixture.press("explore");
        fixture.wait();
        for (int move = 1; move <= 3; ++move) {
            QCOMPARE(fixture.column("explorerMoves", 1), QStringList{"1"});
            QCOMPARE(fixture.view().board().overlay().tallies.size(), 1);
            fixture.clickRow("explorerMoves", 0);
            QCOMPARE(game.positionKey(fixture.model().state()).hash,
                     game.positionKey(*stateAt(game, games[0], move)).hash);
        }
        QVERIFY(fixture.find<QTableView>("explorerGames").isVisible());
        QTest::keyClick(&fixture.find<QTableView>("explorerGames"), Qt::Key_Return);
        fixture.wait();
        QCOMPARE(fixture.model().record().seats[0].name, "Zoé");
        QCOMPARE(fixture.moveNumber(), 3);
        fixture.trigger("backToExplorer");
        QCOMPARE(fixture.model().record().tree.size(), 4);
        fixture.trigger("backToLibrary");
        fixture.wait();
        fixture.press("explore");
        QCOMPARE(fixture.moveNumber(), 3);
        fixture.model().goTo(GameTree::root);
        fixture.trigger("filters");
        fixture.type("player", "");
        QVERIFY2(fixture.text("explorerSummary").contains("Games: 3"),
                 qPrintable(fixture.text("explorerSummary")));
        fixture.trigger("explorer");
        QVERIFY(fixture.view().board().overlay().tallies.empty());
    }

    void anImportsReportStaysOnlyInTheLibrary() {
        Random random(3);
        const LibraryFixture fixture;
        fixture.showLibrary("othello");
        fixture.importRecords({randomGame(allGames().game("othello"), random, "Aki", "Ben")});
        QVERIFY(fixture.text("trouble").contains("1 added"));
        fixture.trigger("launcher");
        QCOMPARE(fixture.text("trouble"), QString());
    }

    void collectionsAreRenamedExportedAndRemoved() {
        const LibraryFixture fixture;
        fixture.showLibrary("gomoku");
        fixture.importRecords({recordOf("othello", "f5 d6"), recordOf("othello", "f5 f6")});
        QCOMPARE(fixture.find<QComboBox>("libraryGame").currentText(), "Othello");
        fixture.choose("source", 2);
        fixture.trigger("renameCollection");
        qobject_cast<QInputDialog*>(fixture.dialog())->setTextValue("100% <mine>");
        fixture.acceptDialog();
        fixture.wait();
        QCOMPARE(fixture.find<QComboBox>("source").currentText(), "100% <mine> (2)");
        fixture.trigger("exportGames");
        fixture.chooseFile(fixture.path("out.ggf"));
        fixture.wait();
        QCOMPARE(makeRecordIo(allGames()).readFile(fixture.path("out.ggf"))->size(), 2);
        fixture.trigger("removeCollection");
        fixture.answer(QMessageBox::AcceptRole);
        fixture.wait();
        QVERIFY(!fixture.allText().contains("no collection"));
        QVERIFY(fixture.find("empty").isVisible());
    }

    void ownGamesAreSearchedWithoutAnImport() {
        const LibraryFixture fixture;
        fixture.start("othello");
        fixture.click(shortestOthelloGame);
        fixture.showLibrary("othello");
        fixture.press("ownGames");
        fixture.wait();
        QCOMPARE(fixture.column("games", 2), QStringList{"64–0"});
        fixture.choose("source", 0);
        fixture.choose("source", 1);
        QCOMPARE(fixture.column("games", 2), QStringList{"64–0"});
        fixture.press("openGame");
        QVERIFY(fixture.session().autosave().isOwn());
        const QString key = fixture.session().autosave().key();
        fixture.navigator().showLauncher();
        QVERIFY(await(fixture.window().store().remove(key)));
        fixture.showLibrary("othello");
        QCOMPARE(fixture.column("games", 2), QStringList());
    }

    void aDamagedLibraryIsTold() {
        const LibraryFixture fixture;
        fixture.writeFile("library.sqlite", QByteArray(5000, 'x'));
        fixture.showLibrary("othello");
        QVERIFY2(fixture.allText().contains("set aside"), qPrintable(fixture.allText()));
        QVERIFY(fixture.find("empty").isVisible());
    }

    void aGameStartsFromANamedOpening() {
        const LibraryFixture fixture;
        fixture.showLibrary("othello", ui::LibraryPage::Tab::Openings);
        fixture.type("openingName", "buffalo");
        QCOMPARE(fixture.column("openings", 0).size(), 4);
        fixture.press("playOpening");
        fixture.acceptDialog();
        QTRY_COMPARE_WITH_TIMEOUT(fixture.moveNumber(), 6, patience);
        const std::vector<std::string> moves = mainMoves(fixture.model().record());
        QCOMPARE(std::vector(moves.begin(), moves.end() - 1),
                 mainMoves(recordOf("othello", "f5 f6 e6 f4 c3")));
    }

    void theComputerFollowsOnePlayerAfterARestartToo() {
        LibraryFixture fixture;
        fixture.showLibrary("gomoku");
        fixture.importRecords({named(recordOf("gomoku", "h8 a1 h9 o15 c3 a15"), "Aki", "Ben"),
                               named(recordOf("gomoku", "h8 h9"), "Ben", "Carl")});
        fixture.type("player", "ben");
        fixture.choose("colour", 2);
        fixture.press("practise");
        fixture.acceptDialog();
        fixture.focus();
        fixture.click("h8");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.moveNumber(), 2, patience);
        QCOMPARE(fixture.model().record().seats[1].name, "ben");
        QCOMPARE(fixture.model().record().options.at("rule"), "renju");
        fixture.restart();
        fixture.window().openGame("gomoku");
        fixture.settle();
        // The book's first move may have been any of the four corners.
        const Diagram board = fixture.model().state().diagram();
        const Move corner = fixture.model().currentEntry().move;
        const Symmetry symmetry = *std::ranges::find(squareSymmetries, corner, [&](Symmetry each) {
            return transformed(fixture.moveOf("a1"), each, board);
        });
        fixture.click(transformed(fixture.moveOf("h9"), symmetry, board));
        QTRY_COMPARE_WITH_TIMEOUT(fixture.moveNumber(), 4, patience);
        QCOMPARE(fixture.model().currentEntry().move.to,
                 transformed(fixture.moveOf("o15"), symmetry, board).to);
        fixture.click("d9");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.page().notice().text().contains("out of its book"), patience);
        QCOMPARE(fixture.moveNumber(), 6);
    }

    void drillsARepertoire_data() { addRowForEachGame(); }
    void drillsARepertoire() {
        const Game& game = fetchGame();
        Random random(8);
        const Record whole = randomGame(game, random, "", "");
        const Record study = recordUpTo(whole, 4);
        const std::vector<std::string> moves = mainMoves(study);
        const LibraryFixture fixture;
        fixture.keepRepertoire(study, "../Mine", Side::Second);
        fixture.showLibrary(game.id(), ui::LibraryPage::Tab::Repertoires);
        QCOMPARE(fixture.column("repertoires", 0), QStringList{"../Mine"});
        QCOMPARE(fixture.column("repertoires", 4), QStringList{"1"});
        fixture.press("drill");

        const State& state = fixture.exercise().model().state();
        const Move right = *state.parseMove(moves[1]);
        const Repertoire repertoire(game, study, Side::Second);
        const std::vector<Move> legal = state.legalMoves();
        fixture.click(
            *std::ranges::find_if(legal, [&](Move move) { return !repertoire.isPrepared(state, move); }));
        QTRY_VERIFY_WITH_TIMEOUT(fixture.allText().contains("You prepared"), patience);
        QVERIFY(fixture.view().board().overlay().markup == markupOfMoves({right}));
        fixture.click(right);
        QTRY_COMPARE_WITH_TIMEOUT(fixture.exercise().model().currentEntry().number, 3, patience);
        fixture.click(*fixture.exercise().model().state().parseMove(moves[3]));
        QTRY_VERIFY_WITH_TIMEOUT(fixture.exercise().isSolved(), patience);
        const std::vector<Attempt> attempts = fixture.progress().achievements.attempts;
        QCOMPARE(attempts.size(), 1);
        QVERIFY(!attempts[0].isClean);
    }

    void aDrillTakesAMirrorImage() {
        const LibraryFixture fixture;
        fixture.keepRepertoire(recordOf("othello", "f5 d6 c3"), "Tiger", Side::First);
        fixture.showLibrary("othello", ui::LibraryPage::Tab::Repertoires);
        fixture.press("drill");
        const auto play = [&](const char* move) {
            fixture.click(*fixture.exercise().model().state().parseMove(move));
        };
        play("d3");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.exercise().model().currentEntry().number, 2, patience);
        play("f6");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.exercise().isSolved(), patience);
        QVERIFY(fixture.progress().achievements.attempts.at(0).isClean);
    }

    void tellsAfterAGameWhereItLeftTheRepertoire() {
        const LibraryFixture fixture;
        fixture.keepRepertoire(recordOf("othello", "f5 d6 c3 d3 c4"), "Tiger", Side::First);
        fixture.showLibrary("othello", ui::LibraryPage::Tab::Repertoires);
        fixture.press("playRepertoire");
        fixture.acceptDialog();
        fixture.focus();
        fixture.click("e6");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.moveNumber(), 2, patience);
        QCOMPARE(mainMoves(fixture.model().record()).back(), "f4");
        fixture.click("e3");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.moveNumber(), 4, patience);
        fixture.resign();
        QTRY_VERIFY2(fixture.allText().contains("You left “Tiger” at move 3, with e3. You had prepared c3."),
                     qPrintable(fixture.allText()));
    }
};

QTEST_MAIN(LibraryTest)
#include "library_test.moc"
