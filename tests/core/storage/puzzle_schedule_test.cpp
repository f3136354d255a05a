#include "core/record/files.h"
#include "core/storage/game_store.h"
#include "core/storage/puzzle_book.h"
#include "core/storage/puzzle_schedule.h"
#include "tests/support/await.h"
#include "tests/support/games.h"

#include <QTemporaryDir>

using namespace sanban;

namespace {

using Kind = PuzzleSet::Kind;

const Game& ticTacToe() {
    return allGames().game("tictactoe");
}

QDateTime noon(int day = 0) {
    return {QDate(2026, 3, 2).addDays(day), QTime(12, 0)};
}

/// Rated from 200 to 2180, in two themes by turns. The schedule never looks at a board.
std::vector<Puzzle> ladderOfPuzzles() {
    std::vector<Puzzle> puzzles(100);
    for (int index = 0; index < std::ssize(puzzles); ++index)
        puzzles[index] = {.board = std::to_string(index),
                          .themes = {index % 2 == 0 ? "even" : "odd"},
                          .tempting = "1",
                          .rating = 200 + 20 * index};
    return puzzles;
}

Attempt attemptAt(const Puzzle& puzzle, const QDateTime& time, bool isClean) {
    return {"tictactoe", PuzzleBook::keyOf(puzzle), time, puzzle.rating, isClean};
}

/// Tries the next puzzle, and returns it.
Puzzle tryNext(PuzzleSchedule& schedule, const QDateTime& time, int hardestSolved,
               const PuzzleSet& set = {}) {
    const int index = schedule.next(set, time).value();
    Puzzle puzzle = schedule.entries()[index].puzzle;
    schedule.add(attemptAt(puzzle, time, puzzle.rating <= hardestSolved));
    schedule.markSolved(index);
    return puzzle;
}

} // namespace

class PuzzleScheduleTest : public QObject {
    Q_OBJECT

private slots:
    void aFailureComesBackAtGrowingIntervals() {
        Repetition repetition;
        QVERIFY(repetition.isDue(noon()));
        repetition.add({.time = noon(), .isClean = false});
        QVERIFY(!repetition.isDue(noon().addSecs(599)));
        QVERIFY(repetition.isDue(noon().addSecs(600)));
        QDateTime time = noon().addSecs(600);
        for (const int days : {1, 3, 7, 21}) {
            repetition.add({.time = time, .isClean = true});
            QCOMPARE(repetition.due(), time.date().addDays(days).startOfDay());
            // Solving it again at once changes nothing.
            repetition.add({.time = time.addSecs(60), .isClean = true});
            QCOMPARE(repetition.due(), time.date().addDays(days).startOfDay());
            QVERIFY(!repetition.isLearnt());
            time = repetition.due();
        }
        repetition.add({.time = time, .isClean = true});
        QVERIFY(repetition.isLearnt());
        QVERIFY(!repetition.isDue(time.addYears(1)));
        repetition.add({.time = time, .isClean = false});
        QVERIFY(repetition.isDue(time.addSecs(600)));
    }

    void attemptsAreKeptByGameAndKey() {
        const QTemporaryDir folder;
        {
            GameStore store(folder.path(), allGames());
            store.addAttempt({"othello", "a", noon(), 700, false});
            store.addAttempt({"othello", "b", noon(), 0, true});
            store.addAttempt({"gomoku", "a", noon(), 0, true});
            store.addAttempt({"othello", "a", noon(1), 700, true});
        }
        GameStore store(folder.path(), allGames());
        const std::vector<Attempt> attempts = await(store.progress()).achievements.attempts;
        QCOMPARE(attempts.at(0).rating, 700);
        const auto repetitions = repetitionsOf(attempts, "othello");
        QCOMPARE(std::ssize(repetitions), 2);
        QCOMPARE(repetitions.at("a").attempts(), 2);
        QVERIFY(repetitions.at("a").hasFailed());
        QCOMPARE(repetitions.at("a").due(), noon(2).date().startOfDay());
        QVERIFY(!repetitions.at("b").hasFailed());
    }

    void theRatingFindsThePersonsStrength() {
        for (const int strength : {500, 1000, 1500}) {
            PuzzleSchedule schedule(ticTacToe(), ladderOfPuzzles(), {});
            QCOMPARE_LE(tryNext(schedule, noon(), strength).rating, 300);
            for (int count = 0; count < 24; ++count)
                tryNext(schedule, noon(), strength);
            QCOMPARE_LE(std::abs(schedule.rating() - strength), 300);
        }
    }

    void onlyTheFirstAttemptIsRated() {
        PuzzleSchedule schedule(ticTacToe(), ladderOfPuzzles(), {});
        const Puzzle puzzle = tryNext(schedule, noon(), 0);
        const int rating = schedule.rating();
        QCOMPARE_LT(rating, 400);
        schedule.add(attemptAt(puzzle, noon(1), true));
        QCOMPARE(schedule.rating(), rating);
    }

    void theRatingStartsFromTheGamesBeforeTheFirstPuzzle() {
        const auto winAt = [](const QDateTime& time) {
            return HistoryEntry{.game = "tictactoe",
                                .time = time,
                                .seats = {Seat{}, Seat{{}, "level6"}},
                                .result = Outcome::win(Side::First, {}).result};
        };
        const auto ratingWith = [](const Progress& progress) {
            return PuzzleSchedule(ticTacToe(), ladderOfPuzzles(), progress).rating();
        };
        Progress progress{.history = {winAt(noon())}};
        QCOMPARE_GT(ratingWith(progress), 600);
        progress.achievements.attempts = {attemptAt(ladderOfPuzzles()[30], noon(1), true)};
        const int rating = ratingWith(progress);
        progress.history.insert(progress.history.begin(), winAt(noon(2)));
        QCOMPARE(ratingWith(progress), rating);
    }

    void dueAndNewPuzzlesTakeTurns() {
        PuzzleSchedule schedule(ticTacToe(), ladderOfPuzzles(), {});
        const Puzzle first = tryNext(schedule, noon(), 0);
        const Puzzle second = tryNext(schedule, noon().addSecs(60), 0);
        QVERIFY(second.board != first.board);
        QVERIFY(second.themes != first.themes);
        QCOMPARE(schedule.dueAt(noon().addSecs(60)), 0);
        QCOMPARE(schedule.dueAt(noon(1)), 2);
        QCOMPARE(tryNext(schedule, noon(1), 9999).board, first.board);
        QVERIFY(tryNext(schedule, noon(1), 9999).board != second.board);
        QCOMPARE(tryNext(schedule, noon(1), 9999).board, second.board);
        // The one that was solved at the first try does not come back.
        QCOMPARE(std::ssize(schedule.membersOf({Kind::Again})), 2);
        QCOMPARE(schedule.solvedIn({}), 3);
    }

    void aThemeIsKeptToAndGoesRoundOnceItIsSolved() {
        PuzzleSchedule schedule(ticTacToe(), ladderOfPuzzles(), {});
        std::vector<std::string> boards;
        for (int count = 0; count < 100; ++count) {
            const Puzzle puzzle = tryNext(schedule, noon().addSecs(count), 9999, {Kind::Theme, "odd"});
            QVERIFY(puzzle.hasTheme("odd"));
            boards.push_back(puzzle.board);
        }
        QCOMPARE(schedule.solvedIn({}), 50);
        QVERIFY(std::equal(boards.begin(), boards.begin() + 50, boards.begin() + 50));
        QVERIFY(!schedule.next({Kind::Own}, noon()));
    }

    void aSkippedPuzzleComesLast() {
        std::vector<Puzzle> puzzles = ladderOfPuzzles();
        puzzles.resize(2);
        const PuzzleSchedule schedule(ticTacToe(), puzzles, {});
        const QString key0 = schedule.entries()[0].key;
        const QString key1 = schedule.entries()[1].key;
        QCOMPARE(schedule.next({}, noon(), {key0}), 1);
        QCOMPARE(schedule.next({}, noon(), {key1}), 0);
        QCOMPARE(schedule.next({}, noon(), {key0, key1}), 0);
    }

    void aRetiredPuzzleIsThereOnlyForThoseWhoSolvedIt() {
        std::vector<Puzzle> puzzles = ladderOfPuzzles();
        puzzles[0].tempting = puzzles[1].tempting = "";
        Progress progress;
        progress.achievements.solved = {{"tictactoe", PuzzleBook::keyOf(puzzles[1])}};
        const PuzzleSchedule schedule(ticTacToe(), puzzles, progress);
        QCOMPARE(std::ssize(schedule.entries()), 99);
        QCOMPARE(schedule.entries().front().puzzle.board, "1");
        QCOMPARE(schedule.solvedIn({}), 1);
    }

    void aBlunderIsDueAtOnceAndComesBackEvenIfSolved() {
        std::vector<Puzzle> puzzles = ladderOfPuzzles();
        puzzles.push_back({.board = "old", .blunder = "3"});
        puzzles.push_back({.board = "new", .blunder = "3"});
        Progress progress;
        progress.achievements.solved = {{"tictactoe", PuzzleBook::keyOf(puzzles[100])}};
        PuzzleSchedule schedule(ticTacToe(), puzzles, progress);
        QCOMPARE(schedule.dueAt(noon()), 1);
        QCOMPARE(tryNext(schedule, noon(), 9999).board, "new");
        QCOMPARE(schedule.rating(), 400);
        QCOMPARE(schedule.dueAt(noon()), 0);
        QCOMPARE(schedule.dueAt(noon(1)), 1);
    }

    void onlyAPersonsBlundersJoinThePuzzles() {
        const QTemporaryDir folder;
        const PuzzleBook book(allGames().game("gomoku"), allGames(), {}, folder.filePath("own"));
        Record record = recordOf("gomoku", "h8 a1 a2");
        record.seats[0].player = "level1";
        record.tree.setReview(2, {Side::Second, Grade::Blunder, "h9"});
        record.tree.setReview(3, {Side::First, Grade::Blunder, "h9"});
        book.addBlunders(record);
        book.addBlunders(record);
        writeBytes(folder.filePath("own/damaged.sanban"), "{");
        QStringList troubles;
        const auto puzzles = book.puzzles(troubles);
        QCOMPARE(std::ssize(puzzles), 1);
        QCOMPARE(puzzles[0].blunder, "a1");
        QCOMPARE(puzzles[0].line, std::vector<std::string>{"h9"});
        QVERIFY(puzzles[0].board.ends_with(" O"));
        QCOMPARE(troubles.size(), 1);
        QVERIFY(troubles[0].contains("damaged.sanban"));
    }
};

QTEST_GUILESS_MAIN(PuzzleScheduleTest)
#include "puzzle_schedule_test.moc"
