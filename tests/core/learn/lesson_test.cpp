#include "core/learn/lesson_check.h"
#include "core/learn/lesson_format.h"
#include "core/learn/marks.h"
#include "core/record/files.h"
#include "core/storage/lesson_book.h"
#include "core/support/words.h"
#include "tests/support/games.h"

#include <QTemporaryDir>

using namespace sanban;

namespace {

/// Its task begins on line 3, and what is appended to it on line 5.
QByteArray lessonWith(const QByteArray& rest, const QByteArray& title = "Title") {
    return "[lesson]\nen: " + title + "\n[task]\nen: Play.\n" + rest;
}

QString faultsIn(const QByteArray& text) {
    const Game& game = allGames().game("othello");
    QStringList faults;
    for (const std::string& fault :
         checkLesson(game, *game.createEngine(), parseLesson(game, text.toStdString())).faults)
        faults += QString::fromStdString(fault);
    return faults.join('\n');
}

} // namespace

/// The lessons' format, its conditions, and the check that the shipped courses rely on.
class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void aConditionPicksTheRightMoves_data() {
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QByteArray>("position");
        QTest::addColumn<QString>("moves");
        const auto row = [](const char* conditions, const char* game, const QByteArray& position,
                            const char* moves) {
            QTest::newRow(conditions) << QByteArray(game) << position << moves;
        };
        row("captures", "dobutsu", "startpos", "2c2b");
        row("from 2d, not to 3c", "dobutsu", "startpos", "2d1c");
        row("refused own-piece, from 1d", "dobutsu", "startpos", "1d2d");
        row("drops, makes check", "dobutsu", "l2/3/3/2L b G 1", "G*2a G*3b");
        row("promotes", "dobutsu", "l2/2C/3/1L1 b C 1", "1b1a+");
        row("wins try", "dobutsu", "2g/L2/2l/3 b - 1", "3b3a");
        row("wins capture", "dobutsu", "1g1/l1E/C2/2L b - 1", "3c3b");
        row("allows(wins)", "dobutsu", "l2/3/2L/3 b - 1", "1c2b");
        row("wins-in 2", "dobutsu", "l2/3/2L/3 b - 1", "1c1b");
        row("not allows(not allows(wins))", "dobutsu", "l2/3/2L/3 b - 1", "1c1b");
        row("turns most", "othello", "startpos moves f5 d6 c5", "f4");
        row("turns 2", "othello", "startpos moves f5 f6 e6", "d6 f4");
        row("replies fewest", "othello", "startpos moves d3 c3 b3 b2 f5 a3 a1", "c1");
        row("replies 0", "othello", "startpos moves d3 c3 b3 b2 f5 a3 a1", "c1");
        row("stable", "othello", "startpos moves d3 c3 b3 b2 f5 a3", "a1");
        const QByteArray ending = "-OXXXXXX" + QByteArray(48, 'X') + "XXXXXO-- X";
        row("odd-region", "othello", ending, "a1");
        row("proved win", "othello", ending, "a1 g8");
        const QByteArray three = "startpos moves g8 a1 h8 a3 i8 a5";
        row("makes straight-four", "gomoku", three, "f8 j8");
        row("makes four", "gomoku", three, "e8 k8");
        row("forced-win", "gomoku", three, "f8 j8");
        row("refused double-three", "gomoku", "startpos moves " + QByteArray(beforeDoubleThree.data()), "e5");
        row("wins", "tictactoe", "startpos moves 0 3 1 4", "2");
    }

    void aConditionPicksTheRightMoves() {
        QFETCH(QByteArray, position);
        QFETCH(QString, moves);
        const auto state = parsePositionLine(fetchGame(), {}, position.toStdString());
        const auto engine = fetchGame().createEngine();
        const Conditions conditions = parseConditions(*state, QTest::currentDataTag());
        QStringList picked;
        for (const Move move : possibleTries(*state)) {
            if (match(conditions, {*state, move, engine.get()}))
                picked += QString::fromStdString(state->moveText(move));
        }
        picked.sort();
        QCOMPARE(picked.join(' '), moves);
    }

    void aReplyThatIsAllowedIsTheRefutation() {
        const auto state = allGames().game("dobutsu").start({}, "l2/3/2L/3 b - 1");
        const Move move = *state->parseMove("1c2b");
        const auto feedback = match(parseConditions(*state, "allows(wins)"), {*state, move});
        QVERIFY(feedback.has_value());
        QVERIFY((feedback->refutation == std::vector{move, *state->parseMove("3a2b")}));
    }

    void marksNameCellsAndMoves() {
        const auto state = allGames().game("dobutsu").start({});
        const std::vector<Markup> marks{Markup::arrow(7, 4),
                                        Markup::arrow(9, 7),
                                        {Markup::Kind::Cross, 0},
                                        {Markup::Kind::Cross, 2},
                                        Markup::label(11, "1")};
        QVERIFY(parseMarks(*state, "arrow 2c2b, arrow 3d 2c, cross 3a 1a, label 1d 1") == marks);
    }

    void aBadFileIsRefusedWithItsLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& text, const char* message) {
            QTest::newRow(message) << text << message;
        };
        row("", "1: A lesson needs at least one task.");
        row("[lesson]\nen: Title", "1: [lesson]: A lesson needs at least one task.");
        row("[task]\nen: Play.", "1: [task]: This heading cannot stand here.");
        row("[lesson]\nstage: first", "1: [lesson]: This needs its words");
        row("[lesson]\nen: Title\nstage: last", "3: last: The stage must be");
        row("[lesson]\nen: Title\noptions: size=9", "3: size");
        row(lessonWith(""), "3: This task has no answer.");
        row(lessonWith("just words"), "5: A line must be a [heading]");
        row(lessonWith("answer: f5\nanswer: d3"), "6: answer: This key stands twice");
        row(lessonWith("answer: f5\nmark: circle f5"), "6: mark: There is no such key");
        row(lessonWith("answer: a1"), "5: a1: A move must turn over");
        row(lessonWith("answer: f5 z9"), "5: z9: That is not a move");
        row(lessonWith("answer: pass"), "5: pass: You can pass only");
        row(lessonWith("position: XO X"), "5: ");
        row(lessonWith("marks: circle j9"), "5: j9: This is not a cell");
        row(lessonWith("marks: ring f5"), "5: ring f5: A mark is");
        row(lessonWith("goal: flips 3"), "5: flips 3: There is no such condition.");
        row(lessonWith("goal: turns many"), "5: turns: The words after");
        row(lessonWith("goal: allows"), "5: allows: The words after");
        row(lessonWith("goal: allows(wins"), "5: The brackets do not match.");
        row(lessonWith("goal: best"), "3: best: This condition asks the engine");
        row(lessonWith("answer: f5\n[finish]\nen: Good."), "6: [finish]: This heading cannot stand here.");
    }

    void aBadFileIsRefusedWithItsLine() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        QString told;
        try {
            parseLesson(allGames().game("othello"), text.toStdString());
        } catch (const Error& error) {
            told = wordsOf(error);
        }
        QCOMPARE(told.left(message.size()), message);
    }

    void theCheckFindsEachKindOfFault_data() {
        QTest::addColumn<QByteArray>("rest");
        QTest::addColumn<QString>("faults");
        const auto row = [](const char* name, const QByteArray& rest, const char* faults) {
            QTest::newRow(name) << rest << faults;
        };
        const QByteArray reply = "\n[wrong]\nen: No.";
        row("sound", "goal: to f5\nanswer: f5" + reply, "");
        row("no goal", "answer: f5" + reply, "3: There is no goal, so the answers cannot be checked.");
        row("too few", "goal: to f5 d3\nanswer: f5" + reply, "3: d3 meets the goal, but is no answer.");
        row("too many", "goal: to f5\nanswer: f5, d3" + reply, "3: d3 is an answer, but misses the goal.");
        row("claim", "goal: to f5\ncheck: turns 2" + reply, "3: f5 is an answer, but fails the check.");
        row("silence", "goal: not to f5", "3: f5 gets no reply.");
        row("untrue reply", "goal: not to f5" + reply + "\ncheck: turns 2",
            "6: f5 gets this reply, but fails its check.");
        row("idle reply", "goal: turns 1" + reply, "6: No wrong try gets this reply.");
        row("idle step", "goal: turns 1\n[next]\nen: On.\ngoal: wins",
            "6: No answer is long enough to reach this step.");
        row("two replies", "goal: to f5\nanswer: f5 d6, f5 f6" + reply,
            "3: The answers give the opponent two different replies to one move.");
    }

    void theCheckFindsEachKindOfFault() {
        QFETCH(QByteArray, rest);
        QFETCH(QString, faults);
        QCOMPARE(faultsIn(lessonWith(rest)), faults);
    }

    void aTeachersFolderAddsAndReplacesLessonsAndTellsOfBadOnes() {
        const QTemporaryDir shipped;
        const QTemporaryDir own;
        writeBytes(shipped.filePath("1-open.txt"), lessonWith("answer: f5"));
        writeBytes(shipped.filePath("2-edge.txt"), lessonWith("answer: f5"));
        writeBytes(own.filePath("0-new.txt"),
                   "\xef\xbb\xbf" + lessonWith("answer: d3\n", "新しい").replace("\n", "\r\n"));
        writeBytes(own.filePath("7-open.txt"), lessonWith("answer: c4", "Mine"));
        writeBytes(own.filePath("8-open.txt"), lessonWith("answer: c4", "Twin"));
        writeBytes(own.filePath("bad.txt"), lessonWith("answer: a1"));
        QStringList troubles;
        const Course course =
            LessonBook(allGames().game("othello"), {shipped.path(), own.path()}).course(troubles);
        QStringList lessons;
        for (const auto& lesson : course.lessons)
            lessons += QString::fromStdString(lesson->id + ' ' + lesson->title.in("ja-Hira"));
        QCOMPARE(lessons, QStringList({"open Mine", "edge Title", "new 新しい"}));
        QCOMPARE(troubles.size(), 2);
        QVERIFY(troubles[0].endsWith("8-open.txt: Another lesson in this folder has the same name."));
        QVERIFY(troubles[1].endsWith("bad.txt:5: a1: A move must turn over at least one disc."));
    }

    void aLessonKeepsItsBestStars() {
        const Lesson lesson{.id = "edge"};
        Progress progress;
        QCOMPARE(starsOf(progress, "othello", lesson), 0);
        for (const int slips : {2, 9})
            progress.achievements.solved.emplace("othello", lessonKey(lesson, starsFor(slips)));
        QCOMPARE(starsOf(progress, "othello", lesson), 2);
        QCOMPARE(starsOf(progress, "gomoku", lesson), 0);
    }
};

QTEST_GUILESS_MAIN(LessonTest)
#include "lesson_test.moc"
