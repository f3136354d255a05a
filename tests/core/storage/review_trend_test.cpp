#include "core/coach/auto_level.h"
#include "core/storage/imported_game.h"
#include "core/storage/review_trend.h"
#include "tests/support/await.h"
#include "tests/support/reviewed_games.h"

#include <QTemporaryDir>

using namespace sanban;

namespace {

const Game& othelloGame() {
    return allGames().game("othello");
}

std::optional<QString> importInto(GameStore& store, const Record& record, const Claim& claim) {
    std::optional<std::optional<QString>> answer;
    importGame(store, othelloGame(), std::make_shared<const Record>(record), claim,
               [&](const auto& key) { answer = key; });
    return QTest::qWaitFor([&] { return answer.has_value(); }) ? *answer : QString("no answer");
}

ReviewTrend trendOf(GameStore& store, std::string_view game) {
    return await(ReviewTrend::read(store, allGames().game(game), await(store.progress()).history, "1"));
}

} // namespace

class ReviewTrendTest : public QObject {
    Q_OBJECT

private slots:
    void anImportedWinMovesNeitherTheLadderNorAuto() {
        const QTemporaryDir folder;
        GameStore store(folder.path(), allGames());
        Record won = recordOf("othello", shortestOthelloGame);
        won.seats[1] = {{}, "level9", true};
        QVERIFY(importInto(store, won, {Side::First, "1"}));
        const Progress progress = await(store.progress());
        QCOMPARE(progress.history.size(), 1);
        QVERIFY(isImported(progress.history[0]));
        QVERIFY(progress.victories("othello").empty());
        QCOMPARE(progress.ratings(othelloGame()).size(), 1);
        QCOMPARE(progress.autoLevel("othello"), firstAutoLevel);
        QVERIFY(talliesOf(progress.history, "othello").empty());
        store.keep(GameStore::newKey(), won);
        QCOMPARE(await(store.progress()).autoLevel("othello"), 10);
    }

    void anImportedGameKeepsItsDateAndNamesOnlyItsOwner() {
        const QTemporaryDir folder;
        GameStore store(folder.path(), allGames());
        Record record = recordOf("othello", shortestOthelloGame);
        record.info["date"] = "2019-05-04";
        record.seats = {Seat{"", "engine:Edax", false, "2"}, Seat{"Aki", "level3"}};
        const Record kept = await(store.load(*importInto(store, record, {Side::Second, "1", {}, "Edax"})));
        QCOMPARE(kept.seats[0], Seat{"Edax"});
        QCOMPARE(kept.seats[1], (Seat{"Aki", "human", false, "1"}));
        QCOMPARE(await(store.progress()).history.at(0).time.toLocalTime().date(), QDate(2019, 5, 4));
        QVERIFY(!importInto(store, record, {Side::Second, "1", {}, "Edax"}));
    }

    void aGameWithNoResultNeedsOne_data() { addRowForEachGame(); }
    void aGameWithNoResultNeedsOne() {
        const Game& game = fetchGame();
        const Record record = recordOf(game.id(), quietLine(*game.start({})).front());
        QVERIFY_THROWS_EXCEPTION(Error, importedRecord(game, record, {Side::First, "1"}));
        for (const Result result : {Result::FirstWins, Result::SecondWins, Result::Draw}) {
            const Record ended = importedRecord(game, record, {Side::First, "1", result});
            QCOMPARE(stateAt(game, ended, ended.tree.head())->outcome().result, result);
        }
    }

    void countsOnlyThePersonsOwnWholeReviews() {
        const QTemporaryDir folder;
        GameStore store(folder.path(), allGames());
        Record partly = recordOf("othello", shortestOthelloGame);
        partly.seats[1].player = "level1";
        partly.tree.setReview(1, {});
        Record watched = reviewedGame(othelloGame());
        watched.seats[0].player = "level2";
        Record asSecond = reviewedGame(othelloGame());
        asSecond.seats = {Seat{.profile = "2"}, Seat{.profile = "1"}};
        store.keep("20260101-000000000-a", reviewedGame(othelloGame(), 150));
        store.keep("20260102-000000000-a", asSecond);
        store.keep("20260103-000000000-a", watched);
        store.keep("20260104-000000000-a", partly);

        QVERIFY(trendOf(store, "gomoku").games.empty());
        const ReviewTrend trend = trendOf(store, "othello");
        QCOMPARE(trend.games.size(), 2);
        QCOMPARE(trend.games[0].accuracy, 79);
        QCOMPARE(trend.games[1].side, Side::Second);
        QCOMPARE(trend.meanAccuracy(1), 68);
        QCOMPARE(trend.meanAccuracy(1, 2), std::nullopt);
        QCOMPARE(trend.unreviewedCount, 1);
        QCOMPARE(trend.newestUnreviewed, "20260104-000000000-a");
        QCOMPARE(trend.faults.size(), 1);
        QCOMPARE(trend.faults[0].count, 1);
        QCOMPARE(trend.faults[0].node, firstSidesBlunder);

        store.remove("20260101-000000000-a");
        QVERIFY(trendOf(store, "othello").faults.empty());
    }
};

QTEST_GUILESS_MAIN(ReviewTrendTest)
#include "review_trend_test.moc"
