#include "core/puzzle/rules.h"
#include "tests/support/window_fixture.h"
#include "ui/learn/puzzle_list_page.h"
#include "ui/learn/puzzle_page.h"

#include <QListView>
#include <QTreeWidget>

using namespace sanban;

namespace {

using Kind = PuzzleSet::Kind;

ui::PuzzlePage& puzzlePage(const WindowFixture& fixture) {
    auto* page = qobject_cast<ui::PuzzlePage*>(fixture.navigator().boardPage());
    if (page == nullptr)
        qFatal("No puzzle is on show");
    return *page;
}

/// The guide asks the store twice.
void waitForPage(const WindowFixture& fixture) {
    fixture.settle();
    fixture.settle();
}

void openPuzzles(const WindowFixture& fixture, const Game& game) {
    fixture.find<QAction>("puzzle", &fixture.find(game.id().data())).trigger();
    waitForPage(fixture);
}

void trigger(const WindowFixture& fixture, const char* action) {
    fixture.trigger(action);
    waitForPage(fixture);
}

void goOn(const WindowFixture& fixture) {
    fixture.press("goOn");
    waitForPage(fixture);
}

void clickSet(const WindowFixture& fixture, int row) {
    auto& sets = fixture.find<QTreeWidget>("puzzleSets");
    sets.scrollToItem(sets.topLevelItem(row));
    QTest::mouseClick(sets.viewport(), Qt::LeftButton, {},
                      sets.visualItemRect(sets.topLevelItem(row)).center());
    fixture.settle();
}

void clickPicture(const WindowFixture& fixture, int row) {
    auto& gallery = fixture.find<QListView>("puzzles");
    const QModelIndex index = gallery.model()->index(row, 0);
    gallery.scrollTo(index);
    QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, gallery.visualRect(index).center());
    fixture.settle();
}

/// With SANBAN_SCREENSHOTS set to a folder, leaves a picture of the window there.
void savePicture(const WindowFixture& fixture, const QString& name) {
    if (const QString folder = qEnvironmentVariable("SANBAN_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(20);
        QVERIFY(
            fixture.window().grab().save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), name)));
    }
}

/// Clicks a wrong move, and waits until its refutation has been played out. A move that wins too, but more
/// slowly than the task asks, is excused and has no refutation.
void tryWrongMove(const WindowFixture& fixture, const std::string& text) {
    const ui::PuzzlePage& page = puzzlePage(fixture);
    const Diagram before = page.model().state().diagram();
    std::optional<Feedback> feedback;
    const QObject listener;
    QObject::connect(&page.exercise(), &Exercise::refuted, &listener,
                     [&](Move /*move*/, const Feedback& given) { feedback = given; });
    fixture.click(*page.model().state().parseMove(text));
    QVERIFY(QTest::qWaitFor([&] { return feedback.has_value(); }, patience));
    if (feedback->isExcused) {
        QVERIFY(feedback->why->reason == reason::winsSlowly);
        QVERIFY(!fixture.text("reply").isEmpty());
        return;
    }
    QTRY_VERIFY_WITH_TIMEOUT(fixture.find("tryAgain").isVisible(), patience);
    QTest::qWait(60);
    QVERIFY(fixture.view().board().snapshot().diagram != before);
    QVERIFY(!fixture.text("reply").isEmpty());
    QCOMPARE(page.model().lineIndex(), 0);
}

void clickSolution(const WindowFixture& fixture) {
    const Exercise& exercise = puzzlePage(fixture).exercise();
    while (!exercise.isSolved()) {
        const int step = exercise.step();
        fixture.click(exercise.task().lines.empty() ? *exercise.answer() : exercise.nextAnswers().front());
        QVERIFY(QTest::qWaitFor(
            [&] {
                return exercise.isSolved() || (exercise.step() > step && exercise.model().isPersonsTurn() &&
                                               !exercise.nextAnswers().empty());
            },
            patience));
    }
    QVERIFY(fixture.find("hanamaru").isVisible());
}

void addRowForEachList() {
    QTest::addColumn<QByteArray>("game");
    for (const char* game : {"gomoku", "othello", "dobutsu"})
        QTest::newRow(game) << QByteArray(game);
}

} // namespace

class PuzzleWindowTest : public QObject {
    Q_OBJECT

public:
    PuzzleWindowTest() { allGames(); }

private slots:
    void puzzlesOfEveryThemeAreRefutedAndSolvedByClicks_data() { addRowForEachList(); }
    void puzzlesOfEveryThemeAreRefutedAndSolvedByClicks() {
        const Game& game = fetchGame();
        WindowFixture fixture;
        openPuzzles(fixture, game);
        trigger(fixture, "puzzleList");
        const int sets = fixture.find<QTreeWidget>("puzzleSets").topLevelItemCount();
        constexpr int firstTheme = 3;
        QCOMPARE_GE(sets - firstTheme, 6);
        std::set<QString> solved;
        std::set<QString> refuted;
        for (int tried = 0; tried < 3 * (sets - firstTheme); ++tried) {
            clickSet(fixture, firstTheme + tried / 3);
            // An easy one, one from the middle and a hard one.
            clickPicture(fixture,
                         fixture.find<QListView>("puzzles").model()->rowCount() * (tried % 3) * 9 / 20);
            const ui::PuzzlePage& page = puzzlePage(fixture);
            QVERIFY(fixture.view().board().isNear(page.exercise().solver()));
            QCOMPARE(fixture.text("score").isEmpty(), !page.model().state().notes().score);
            tryWrongMove(fixture, page.puzzle().tempting);
            savePicture(fixture, QString("wrong-%1").arg(10 + tried));
            if (fixture.find("tryAgain").isVisible()) {
                refuted.insert(page.entry().key);
                fixture.press("tryAgain");
            }
            QVERIFY(fixture.view().board().snapshot().diagram == page.model().state().diagram());
            clickSolution(fixture);
            QVERIFY2(!QTest::currentTestFailed(), page.puzzle().text().c_str());
            solved.insert(page.entry().key);
            trigger(fixture, "puzzleList");
        }
        QCOMPARE_GE(refuted.size() + 1, solved.size());
        fixture.restart();
        openPuzzles(fixture, game);
        QVERIFY(fixture.text("count").startsWith(QString("%1 of ").arg(solved.size())));
        trigger(fixture, "puzzleList");
        clickSet(fixture, 1);
        QCOMPARE(fixture.find<QListView>("puzzles").model()->rowCount(), std::ssize(refuted));
    }

    void afterAWrongMoveTheNextTryNeedsNoExtraClickAndNoFallIsShown() {
        const WindowFixture fixture;
        openPuzzles(fixture, allGames().game("dobutsu"));
        QVERIFY(fixture.find("puzzleRating").isVisible());
        tryWrongMove(fixture, puzzlePage(fixture).puzzle().tempting);
        QVERIFY(!fixture.find("puzzleRating").isVisible());
        const Move answer = puzzlePage(fixture).exercise().nextAnswers().front();
        // The first clicks may only hurry the refutation on.
        while (fixture.find("tryAgain").isVisible())
            fixture.clickCell(answer.from);
        QCOMPARE(fixture.view().board().overlay().selected, answer.from);
    }

    void cleanSolutionsLeadToHarderPuzzles() {
        const WindowFixture fixture;
        openPuzzles(fixture, allGames().game("dobutsu"));
        QCOMPARE(fixture.text("puzzleRating"), "Your puzzle rating: 400");
        const QString skipped = puzzlePage(fixture).entry().key;
        trigger(fixture, "skipPuzzle");
        const int firstRating = puzzlePage(fixture).puzzle().rating;
        std::set<QString> keys{skipped};
        for (int count = 0; count < 6; ++count) {
            QVERIFY(keys.insert(puzzlePage(fixture).entry().key).second);
            clickSolution(fixture);
            QCOMPARE(fixture.text("reply"), "Solved!");
            QVERIFY(fixture.text("puzzleRating").contains(" +"));
            goOn(fixture);
        }
        QCOMPARE_GT(puzzlePage(fixture).puzzle().rating, firstRating + 200);
        QCOMPARE(std::ssize(fixture.progress().achievements.attempts), 6);
    }

    void hintsComeInStepsAndEveryWordIsTranslated_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QString>("language");
        for (const char* game : {"gomoku", "othello", "dobutsu"}) {
            for (const char* language : {"en", "ja", "ja-Hira"})
                QTest::addRow("%s-%s", game, language) << QByteArray(game) << language;
        }
    }
    void hintsComeInStepsAndEveryWordIsTranslated() {
        QFETCH(QString, language);
        const WindowFixture fixture(language);
        fixture.window().resize(language == "ja" ? QSize(1000, 720) : QSize(683, 384));
        openPuzzles(fixture, fetchGame());
        const QRegularExpression foreign(language == "ja-Hira" ? R"(\p{sc=Han}|\p{sc=Katakana}|[a-z]{2})"
                                         : language == "ja"    ? "[a-z]{2}"
                                                               : R"(\p{sc=Han}|\p{sc=Hiragana})");
        const auto look = [&](const char* name) {
            savePicture(fixture, name);
            for (const QWidget* widget : fixture.navigator().currentWidget()->findChildren<QWidget*>()) {
                QString text = withoutJoiners(widget->property("text").toString());
                QVERIFY2(!widget->isVisible() || !text.remove("ライオン").remove("オセロ").contains(foreign),
                         qPrintable(text));
            }
        };
        const ui::PuzzlePage& page = puzzlePage(fixture);
        const Move right = page.exercise().nextAnswers().front();
        const ui::Overlay& overlay = fixture.view().board().overlay();
        look("1-start");
        QCOMPARE(fixture.text("reply"), "");
        fixture.press("hint");
        look("2-idea");
        QVERIFY(!fixture.text("reply").isEmpty());
        QVERIFY(overlay.markup.empty());
        QVERIFY(!overlay.hint);
        fixture.press("hint");
        look("3-place");
        QCOMPARE(
            std::ranges::count(overlay.markup, right.from != noCell ? right.from : right.to, &Markup::cell),
            1);
        QVERIFY(!overlay.hint);
        fixture.press("hint");
        QVERIFY(overlay.hint == right);
        tryWrongMove(fixture, page.puzzle().tempting);
        look("4-wrong");
        fixture.press("tryAgain");
        clickSolution(fixture);
        look("5-solved");
        const std::vector<Attempt> attempts = fixture.progress().achievements.attempts;
        QCOMPARE(std::ssize(attempts), 1);
        QVERIFY(!attempts[0].isClean);
        trigger(fixture, "puzzleList");
        look("6-list");
        clickSet(fixture, 1);
        look("7-again");
    }

    void aFailedPuzzleComesBackAndIsEasyToFind() {
        const WindowFixture fixture;
        const Game& game = allGames().game("othello");
        openPuzzles(fixture, game);
        QVERIFY(!fixture.find("duePuzzles").isVisible());
        QStringList failed;
        for (const int index : {300, 200}) {
            trigger(fixture, "puzzleList");
            const auto& list = static_cast<ui::PuzzleListPage&>(*fixture.navigator().currentWidget());
            failed += list.schedule().entries()[index].key;
            fixture.window().store().addAttempt(
                {"othello", failed.back(), QDateTime::currentDateTime().addSecs(-100 * index), 0, false});
            fixture.press("startPuzzles");
        }
        trigger(fixture, "launcher");
        openPuzzles(fixture, game);
        QCOMPARE(puzzlePage(fixture).entry().key, failed[0]);
        QCOMPARE(fixture.find<QPushButton>("duePuzzles").text(), "To try again: 1");
        fixture.press("duePuzzles");
        waitForPage(fixture);
        QCOMPARE(fixture.text("about"), "Due now: 2");
        fixture.press("startPuzzles");
        for (const QString& key : failed) {
            QCOMPARE(puzzlePage(fixture).entry().key, key);
            clickSolution(fixture);
            goOn(fixture);
        }
        QCOMPARE(fixture.text("about"), "Due now: 0");
        QCOMPARE(fixture.find<QListView>("puzzles").model()->index(0, 0).data(), "Tomorrow");
    }

    void aReviewedBlunderBecomesAPuzzle_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QString>("moves");
        QTest::newRow("gomoku") << QByteArray("gomoku") << "h8 h9 i8 i9 j8 a1 k8 a2 l8";
        QTest::newRow("othello") << QByteArray("othello") << shortestOthelloGame.data();
        QTest::newRow("dobutsu") << QByteArray("dobutsu") << "2c2b 3a3b 2b2a+";
        QTest::newRow("tictactoe") << QByteArray("tictactoe") << "4 1 0 2 8";
    }
    void aReviewedBlunderBecomesAPuzzle() {
        QFETCH(QString, moves);
        const Game& game = fetchGame();
        const WindowFixture fixture;
        fixture.start(game.id());
        fixture.click(moves.toStdString());
        fixture.press("review");
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find<QPushButton>("keyMoments").isVisible(), patience);
        trigger(fixture, "launcher");
        openPuzzles(fixture, game);
        QCOMPARE(fixture.text("puzzleTitle"), "From your game");
        QVERIFY(fixture.text("task").startsWith("Find a better move than"));
        savePicture(fixture, "own");
        tryWrongMove(fixture, puzzlePage(fixture).puzzle().blunder);
        savePicture(fixture, "own-wrong");
        fixture.press("tryAgain");
        clickSolution(fixture);
        trigger(fixture, "puzzleList");
        clickSet(fixture, 2);
        QVERIFY(fixture.text("about").startsWith("1 of "));
    }

    void aPuzzleOpensOnTheStudyBoard() {
        const WindowFixture fixture;
        openPuzzles(fixture, allGames().game("dobutsu"));
        while (puzzlePage(fixture).exercise().solver() != Side::Second)
            trigger(fixture, "skipPuzzle");
        const Puzzle puzzle = puzzlePage(fixture).puzzle();
        trigger(fixture, "studyPuzzle");
        savePicture(fixture, "study");
        QVERIFY(fixture.model().mode() == GameModel::Mode::Study);
        QCOMPARE(fixture.model().state().text(), puzzle.board);
        QCOMPARE(fixture.model().record().tree.mainLine().size(), puzzle.line.size() + 1);
        QVERIFY(fixture.view().board().isNear(Side::Second));
        QVERIFY(!fixture.page().hasUnsavedWork());
        QVERIFY(!fixture.progress().achievements.attempts.at(0).isClean);
        trigger(fixture, "backToPuzzle");
        QCOMPARE(puzzlePage(fixture).puzzle().board, puzzle.board);
    }

    void aGameWithNoPuzzlesSaysSo() {
        const WindowFixture fixture;
        openPuzzles(fixture, allGames().game("tictactoe"));
        QVERIFY(fixture.navigator().boardPage() == nullptr);
        QVERIFY(std::ranges::any_of(fixture.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().startsWith("There are no puzzles");
        }));
    }
};

QTEST_MAIN(PuzzleWindowTest)
#include "puzzle_test.moc"
