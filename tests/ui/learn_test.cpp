#include "tests/support/window_fixture.h"
#include "ui/learn/lesson_page.h"
#include "ui/learn/map_stop.h"
#include "ui/learn/rewards.h"
#include "ui/play/lesson_button.h"

#include <QFontDatabase>
#include <QScrollBar>

using namespace sanban;

namespace {

ui::LessonPage* lessonPage(const WindowFixture& fixture) {
    return qobject_cast<ui::LessonPage*>(fixture.navigator().boardPage());
}

bool isOffered(const WindowFixture& fixture) {
    const auto* offer = fixture.window().findChild<QWidget*>("lessonOffer");
    return offer != nullptr && offer->isVisible();
}

void clickStop(const WindowFixture& fixture, const QString& name) {
    QTest::mouseClick(&fixture.find(name), Qt::LeftButton);
    fixture.settle();
}

void openLesson(const WindowFixture& fixture, std::string_view game, const std::string& lesson) {
    fixture.window().guide().showLesson(fixture.presentation(game), lesson);
    fixture.settle();
}

/// An opening rule's answer is a button.
void clickMove(const WindowFixture& fixture, Move move) {
    if (move.hasCell())
        fixture.click(move);
    else
        fixture.press(lessonPage(fixture)->model().state().moveText(move).c_str());
}

void tryMove(const WindowFixture& fixture, const char* move) {
    clickMove(fixture, *lessonPage(fixture)->model().state().parseMove(move));
}

/// Clicks the task's answers until the はなまる comes, and calls `look` before each.
void solveTask(const WindowFixture& fixture, const std::function<void()>& look = {}) {
    const Exercise& exercise = lessonPage(fixture)->exercise();
    while (!exercise.isSolved()) {
        if (look)
            look();
        const int step = exercise.step();
        clickMove(fixture, exercise.nextAnswers().front());
        QCOMPARE(exercise.step(), step + 1);
        QVERIFY(QTest::qWaitFor([&] {
            return exercise.isSolved() ||
                   (exercise.model().isPersonsTurn() && !exercise.nextAnswers().empty());
        }));
    }
    QVERIFY(fixture.find("hanamaru").isVisible());
}

std::optional<int> starsOnMap(const WindowFixture& fixture, const QString& lesson) {
    return static_cast<ui::MapStop&>(fixture.find("lesson-" + lesson)).stars();
}

/// With SANBAN_SCREENSHOTS set to a folder, leaves a picture of the window there.
void savePicture(const WindowFixture& fixture, const QString& name) {
    if (const QString folder = qEnvironmentVariable("SANBAN_SCREENSHOTS"); !folder.isEmpty())
        QVERIFY(
            fixture.window().grab().save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), name)));
}

} // namespace

class LearnTest : public QObject {
    Q_OBJECT

private slots:
    void aNewChildGoesFromTheFirstPlayToAWonGameByClicks() {
        const WindowFixture fixture;
        fixture.press("profile");
        fixture.press("addProfile");
        fixture.find<QLineEdit>("name", WindowFixture::dialog()).setText("はな");
        fixture.pick("language", "ja-Hira");
        fixture.acceptDialog();
        fixture.acceptDialog();
        fixture.press("play", "dobutsu");
        QCOMPARE(fixture.text("offer"), "どうぶつしょうぎは はじめて？ あそびながら おぼえよう！");
        fixture.press("startLessons");
        QCOMPARE(fixture.text("task"), "ひよこを おしてから、 ○を おしてね。");

        const QRegularExpression tooHard(R"(\p{sc=Han}|\p{sc=Katakana}|[a-z])");
        QStringList lessons;
        while (const ui::LessonPage* page = lessonPage(fixture)) {
            lessons += QString::fromStdString(page->place().lesson->id);
            solveTask(fixture);
            QVERIFY(!QTest::currentTestFailed());
            for (const QWidget* widget : page->findChildren<QWidget*>()) {
                QString text = withoutJoiners(widget->property("text").toString());
                QVERIFY2(!widget->isVisible() || !text.remove("ライオン").contains(tooHard),
                         qPrintable(text));
            }
            fixture.press("goOn");
        }
        lessons.removeDuplicates();
        QCOMPARE(lessons.join(' '), "chick giraffe elephant lion catching hand hen catch-the-lion try");

        const GameModel& model = fixture.model();
        QCOMPARE(model.seat(Side::Second).player, "level1");
        const auto helper = model.game().createEngine();
        while (!model.isFinished()) {
            fixture.click(helper->search(model.state(), {Goal::Repeat, {.depth = 7}}).moves.front().move);
            QVERIFY(QTest::qWaitFor([&] { return model.isFinished() || model.isPersonsTurn(); }, patience));
        }
        QCOMPARE(model.state().outcome().result, Result::FirstWins);
        QTRY_COMPARE(fixture.text("status"), "きみの かち！");

        fixture.trigger("launcher");
        fixture.press("lessons", "dobutsu");
        QCOMPARE(starsOnMap(fixture, "try"), 3);
        QVERIFY(static_cast<ui::MapStop&>(fixture.find("firstGame")).isDone());
        QVERIFY(fixture.text("starCount").startsWith("★ 27 / "));
    }

    void theLessonsAreOfferedOnceToEachProfile() {
        WindowFixture fixture;
        fixture.press("play", "othello");
        QVERIFY(isOffered(fixture));
        fixture.press("noLessons");
        QVERIFY(!isOffered(fixture));
        fixture.restart();
        fixture.press("play", "gomoku");
        QVERIFY(!isOffered(fixture));

        fixture.trigger("launcher");
        fixture.window().profiles().select(fixture.window().profiles().add({{}, "Ken", "cap"}, "en"));
        fixture.settle();
        fixture.press("play", "gomoku");
        QVERIFY(isOffered(fixture));
        fixture.click("h8");
        QVERIFY(!isOffered(fixture));
    }

    void aProfileWithGamesIsNotOfferedThem() {
        const WindowFixture fixture;
        fixture.resume(recordOf("othello", "f5"));
        fixture.trigger("launcher");
        fixture.press("play", "dobutsu");
        QVERIFY(fixture.navigator().session() != nullptr);
        QVERIFY(!isOffered(fixture));
    }

    void aWrongTryIsRefutedOnTheBoardAndTakenBack() {
        const WindowFixture fixture;
        openLesson(fixture, "dobutsu", "save-the-lion");
        const State& state = lessonPage(fixture)->model().state();
        const Diagram start = state.diagram();
        const auto moves = state.legalMoves();
        fixture.click(*std::ranges::find_if(
            moves, [&](Move move) { return move != lessonPage(fixture)->exercise().nextAnswers().front(); }));
        QTRY_COMPARE(fixture.text("reply"), "Oh no! Then your lion is caught.");
        const Piece lion = fixture.presentation("dobutsu").emblem(Side::First);
        QTRY_COMPARE(std::ranges::count(fixture.view().board().snapshot().diagram.cells, lion), 0);
        fixture.press("tryAgain");
        QVERIFY(fixture.view().board().snapshot().diagram == start);
        QVERIFY(!fixture.view().board().overlay().markup.empty());
        solveTask(fixture);
    }

    void illegalMovesGetRepliesAndThreeMissesBringAHint() {
        const WindowFixture fixture;
        openLesson(fixture, "dobutsu", "chick");
        tryMove(fixture, "2d3d");
        QTRY_COMPARE(fixture.text("reply"), "The chick takes just one step, straight ahead.");
        QTest::keyClick(&fixture.view(), Qt::Key_Escape);
        fixture.clickCell(0);
        QTRY_COMPARE(fixture.text("reply"), "That animal is your opponent's.");
        QCOMPARE(lessonPage(fixture)->slips(), 1);
        QVERIFY(!fixture.view().board().overlay().hint);
        tryMove(fixture, "1d1c");
        QTRY_COMPARE(fixture.text("reply"), "That is the lion. The chick is the yellow one.");
        QVERIFY(fixture.view().board().overlay().hint ==
                lessonPage(fixture)->exercise().nextAnswers().front());
    }

    void starsAreEachProfilesOwnAndOutliveARestart() {
        WindowFixture fixture;
        fixture.press("lessons", "othello");
        clickStop(fixture, "lesson-turning");
        fixture.trigger("hint");
        for (solveTask(fixture); !fixture.find("stars").isVisible(); solveTask(fixture))
            fixture.press("goOn");
        QCOMPARE(fixture.find<ui::StarRow>().stars(), 2);
        fixture.restart();
        fixture.press("lessons", "othello");
        QCOMPARE(starsOnMap(fixture, "turning"), 2);
        fixture.trigger("launcher");
        fixture.window().profiles().select(fixture.window().profiles().add({{}, "Ken", "cap"}, "en"));
        fixture.press("lessons", "othello");
        QCOMPARE(starsOnMap(fixture, "turning"), 0);
    }

    void aMistakeLeadsToItsLesson() {
        const WindowFixture fixture;
        fixture.start("gomoku");
        auto* link =
            new ui::LessonButton(fixture.presentation("gomoku"), fixture.page().services(), &fixture.page());
        link->showFor(Reason("left-four", ""));
        QTRY_VERIFY(link->isVisible());
        link->showFor(Reason("taught-nowhere", ""));
        QVERIFY(!link->isVisible());
        link->showFor(Reason("left-four", ""));
        QCOMPARE(link->text(), "Lesson: Block a four");
        link->click();
        QCOMPARE(fixture.text("lessonTitle"), "Block a four");
    }

    void aTeacherAddsALessonToAnyGameAndHearsOfABadOne() {
        const WindowFixture fixture;
        fixture.writeFile(
            "lessons/tictactoe/1-row.txt",
            "[lesson]\nen: <b>Row</b>\n[task]\nen: Win.\nposition: startpos moves 0 3 1 4\ngoal: wins");
        fixture.writeFile("lessons/tictactoe/2-bad.txt", "[lesson]\nen: Bad\n[task]\nen: Win.\ngoal: luck");
        fixture.press("lessons", "tictactoe");
        const auto labels = fixture.window().findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels, [](const QLabel* label) {
            return label->isVisible() &&
                   label->text().contains("2-bad.txt:5: luck: There is no such condition.");
        }));
        clickStop(fixture, "lesson-row");
        QCOMPARE(fixture.text("lessonTitle"), "<b>Row</b>");
        fixture.clickCell(8);
        QTRY_COMPARE(fixture.text("reply"), "Not that one. Try again.");
        solveTask(fixture);
        fixture.press("goOn");
        QCOMPARE(starsOnMap(fixture, "row"), 2);
    }

    void everyTaskCanBeClickedThroughAndFitsASmallWindow_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QString>("language");
        for (const char* game : {"gomoku", "othello", "dobutsu"}) {
            for (const char* language : {"en", "ja-Hira"})
                QTest::addRow("%s-%s", game, language) << QByteArray(game) << language;
        }
    }

    void everyTaskCanBeClickedThroughAndFitsASmallWindow() {
        QFETCH(QString, language);
        const WindowFixture fixture(language, makePresentations(allGames()));
        fixture.window().resize(683, 384);
        fixture.press("lessons", fetchGame().id().data());
        savePicture(fixture, "map");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        const Course course = lessonPage(fixture)->place().course;
        int number = 100;
        QStringList tooTall;
        const auto look = [&] {
            fixture.settle();
            savePicture(fixture, QString::number(++number));
            if (fixture.find<QScrollArea>().verticalScrollBar()->maximum() > 0)
                tooTall += fixture.text("task");
        };
        for (const auto& lesson : course.lessons) {
            openLesson(fixture, fetchGame().id(), lesson->id);
            for (std::size_t task = 0; task < lesson->tasks.size(); ++task) {
                if (task > 0)
                    fixture.press("goOn");
                solveTask(fixture, look);
                QVERIFY2(!QTest::currentTestFailed(), lesson->id.c_str());
                look();
            }
            QCOMPARE(fixture.find<ui::StarRow>().stars(), mostStars);
        }
        QVERIFY2(tooTall.isEmpty() || QFontDatabase::families().isEmpty(), qPrintable(tooTall.join('\n')));
    }

    void howToPlayBeginsWithAWinningMove() {
        for (const auto& presentation : makePresentations(allGames())) {
            const ui::HelpSection first = presentation->help().front();
            const auto state =
                parsePositionLine(presentation->game(), first.picture.options, first.picture.positionLine);
            const Side mover = state->sideToMove();
            playRecorded(*state, first.moves);
            QVERIFY(state->outcome().winner() == mover);
        }
    }
};

QTEST_MAIN(LearnTest)
#include "learn_test.moc"
