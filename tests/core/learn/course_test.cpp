#include "core/learn/lesson_check.h"
#include "core/model/exercise.h"
#include "core/storage/lesson_book.h"
#include "tests/support/games.h"

#include <QRegularExpression>
#include <QSignalSpy>

using namespace sanban;

namespace {

Course shippedCourse(const Game& game, QStringList& troubles) {
    return LessonBook(game, {SANBAN_SOURCE_DIR "/resources/lessons/" + QString::fromUtf8(game.id())})
        .course(troubles);
}

std::vector<const Words*> allWordsOf(const Lesson& lesson) {
    std::vector<const Words*> words{&lesson.title};
    for (const LessonTask& task : lesson.tasks) {
        words.push_back(&task.praise);
        for (const LessonStep& step : task.steps) {
            words.push_back(&step.sentence);
            for (const Reply* reply : lesson.repliesAt(step))
                words.push_back(&reply->words);
        }
    }
    return words;
}

/// Makes one wrong move before each right one, where there is one to make.
void playLine(Exercise& exercise, const std::vector<Move>& line) {
    QSignalSpy refuted(&exercise, &Exercise::refuted);
    const auto movesMade = [&, start = exercise.model().lineIndex()] {
        const auto& entries = exercise.model().line().entries;
        return std::count_if(entries.begin() + start + 1, entries.end(),
                             [](const LineEntry& entry) { return !entry.forced; });
    };
    while (!exercise.isSolved()) {
        const auto made = movesMade();
        QVERIFY(made < std::ssize(line));
        const std::vector<Move> answers = exercise.nextAnswers();
        const std::vector<Move> moves = exercise.model().state().legalMoves();
        const auto wrong =
            std::ranges::find_if(moves, [&](Move move) { return std::ranges::count(answers, move) == 0; });
        if (wrong != moves.end()) {
            exercise.attempt(*wrong);
            QVERIFY(refuted.wait(60'000));
            QVERIFY(refuted.back()[1].value<Feedback>().remark >= 0);
            QCOMPARE(movesMade(), made);
        }
        exercise.attempt(line[made]);
        QVERIFY(QTest::qWaitFor([&] {
            return exercise.isSolved() ||
                   (exercise.model().isPersonsTurn() && !exercise.nextAnswers().empty());
        }));
    }
    QVERIFY(movesMade() >= std::ssize(line) - 1);
}

} // namespace

/// Checks the lessons that ship with the program.
class CourseTest : public QObject {
    Q_OBJECT

    static void addShippedGames() {
        QTest::addColumn<QByteArray>("game");
        for (const char* game : {"gomoku", "othello", "dobutsu"})
            QTest::newRow(game) << QByteArray(game);
    }

    static Course fetchCourse() {
        QStringList troubles;
        return shippedCourse(fetchGame(), troubles);
    }

private slots:
    void aCourseIsWhole_data() { addShippedGames(); }
    void aCourseIsWhole() {
        QStringList troubles;
        const Course course = shippedCourse(fetchGame(), troubles);
        QCOMPARE(troubles, QStringList());
        QVERIFY(course.lessons.size() >= 12);
        QCOMPARE(std::ranges::count_if(course.lessons,
                                       [&](const auto& lesson) { return course.leadsToGame(*lesson); }),
                 1);
        for (const auto& lesson : course.lessons)
            QVERIFY2(lesson->tasks.size() >= 3, lesson->id.c_str());
    }

    void everyTextIsInThreeLanguages_data() { addShippedGames(); }
    void everyTextIsInThreeLanguages() {
        const QRegularExpression tooHard(R"(\p{sc=Han}|\p{sc=Katakana})");
        for (const auto& lesson : fetchCourse().lessons) {
            for (const Words* words : allWordsOf(*lesson)) {
                for (const char* language : {"en", "ja", "ja-Hira"})
                    QVERIFY2(words->byLanguage.contains(language),
                             (lesson->id + ": " + words->in("en")).c_str());
                QString kana = QString::fromStdString(words->in("ja-Hira"));
                QVERIFY2(!kana.remove("ライオン").remove("オセロ").contains(tooHard), qPrintable(kana));
            }
        }
    }

    void everyFindingThatALessonTeachesIsTheCoachs_data() { addShippedGames(); }
    void everyFindingThatALessonTeachesIsTheCoachs() {
        QStringList findings;
        for (const Reason finding : fetchGame().findings())
            findings += finding.id();
        const Course course = fetchCourse();
        int taught = 0;
        for (const auto& lesson : course.lessons) {
            for (const std::string& finding : lesson->teaches) {
                QVERIFY2(findings.contains(finding.c_str()), finding.c_str());
                QCOMPARE(course.lessonFor(finding)->id, lesson->id);
                ++taught;
            }
        }
        QVERIFY(taught > 0);
    }

    void answersAndRepliesAgreeWithTheRulesAndTheEngine_data() { addShippedGames(); }
    void answersAndRepliesAgreeWithTheRulesAndTheEngine() {
        const auto engine = fetchGame().createEngine();
        for (const auto& lesson : fetchCourse().lessons) {
            const LessonReport report = checkLesson(fetchGame(), *engine, *lesson);
            QVERIFY2(report.faults.empty(),
                     (lesson->id + ':' + (report.faults.empty() ? "" : report.faults[0])).c_str());
            QVERIFY(report.answers >= std::ssize(lesson->tasks));
            QVERIFY(report.wrongTries > 0);
        }
    }

    void everyLessonPlaysToItsEnd_data() { addShippedGames(); }
    void everyLessonPlaysToItsEnd() {
        const Game& game = fetchGame();
        for (const auto& lesson : fetchCourse().lessons) {
            const auto thinker = std::make_shared<Thinker>(game);
            for (int index = 0; index < std::ssize(lesson->tasks); ++index) {
                const auto& lines = lesson->tasks[index].lines;
                for (const std::vector<Move>& line : {lines.front(), lines.back()}) {
                    Exercise exercise(game, taskOf(lesson, index), thinker, Pace::instant());
                    playLine(exercise, line);
                    QVERIFY2(!QTest::currentTestFailed(), lesson->id.c_str());
                    // No answer may leave the pupil beaten, or about to be.
                    const State& end = exercise.model().state();
                    const Side other = opponent(exercise.solver());
                    QVERIFY2(end.outcome().winner() != other, lesson->id.c_str());
                    for (const Move reply :
                         end.sideToMove() == other ? end.legalMoves() : std::vector<Move>()) {
                        const auto next = end.clone();
                        next->play(reply);
                        QVERIFY2(next->outcome().winner() != other, lesson->id.c_str());
                    }
                }
            }
        }
    }

    void cleanupTestCase() { Thinker::waitForAll(); }
};

QTEST_GUILESS_MAIN(CourseTest)
#include "course_test.moc"
