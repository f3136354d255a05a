#include "core/coach/judge.h"
#include "core/model/engine_player.h"
#include "core/model/reviewer.h"
#include "tests/support/games.h"

#include <QSignalSpy>

using namespace sanban;

namespace {

constexpr int patience = 120'000;

struct Review {
    explicit Review(Record record)
        : game(allGames().game(record.game)), thinker(std::make_shared<Thinker>(game)),
          session(game, std::move(record), {localPlayers(game, thinker, Pace::instant())}),
          analyst(session, thinker), preparer(game), reviewer(analyst, preparer) {}

    const Assessment& gradeAt(NodeId node) { return *session.model().record().tree[node].review; }

    const Game& game;
    std::shared_ptr<Thinker> thinker;
    GameSession session;
    Analyst analyst;
    Preparer preparer;
    Reviewer reviewer;
};

} // namespace

class ReviewerTest : public QObject {
    Q_OBJECT

private slots:
    void cleanupTestCase() { Thinker::waitForAll(); }

    void agreesWithTheCommandLineAtEachEffort() {
        const Record record = recordOf("othello", "f5 f6 e6 f4 g7");
        Review review(record);
        const QSignalSpy finished(&review.reviewer, &Reviewer::finished);
        const auto moves = movesOf(review.game, record, record.tree.mainLine());
        review.reviewer.start();
        QVERIFY(!review.reviewer.canDeepen());
        QTRY_COMPARE_WITH_TIMEOUT(finished.size(), 1, patience);
        for (const auto& [node, state, move] : moves)
            QVERIFY(review.gradeAt(node) == assess(review.game, *state, move));

        QVERIFY(review.reviewer.canDeepen());
        review.reviewer.deepen();
        QTRY_COMPARE_WITH_TIMEOUT(finished.size(), 2, patience);
        QCOMPARE(review.reviewer.effort(), 4);
        QVERIFY(review.gradeAt(moves[2].node) == assess(review.game, *moves[2].state, moves[2].move, 4));

        review.reviewer.start();
        QVERIFY(!review.reviewer.isRunning());
    }

    void replacesOnlyTheGradesOfAnEarlierRelease() {
        Record record = recordOf("tictactoe", "4 0");
        record.tree.setReview(1, {.grade = Grade::Blunder, .best = "0"});
        record.tree.setReview(2, {.mover = Side::Second, .grade = Grade::Blunder, .best = "1", .effort = 1});
        Review review(record);
        review.reviewer.start();
        QTRY_VERIFY_WITH_TIMEOUT(!review.reviewer.isRunning(), patience);
        QVERIFY(review.gradeAt(1).grade == Grade::Best);
        QVERIFY(review.gradeAt(2).grade == Grade::Blunder);
    }

    void aProvedReviewNeedsNoDeepening() {
        Review review(recordOf("dobutsu", "2c2b 3a3b 2b2a+"));
        review.reviewer.start();
        QTRY_VERIFY_WITH_TIMEOUT(!review.reviewer.isRunning(), patience);
        QVERIFY(review.gradeAt(2).isMistake());
        QVERIFY(!review.reviewer.canDeepen());
    }
};

QTEST_GUILESS_MAIN(ReviewerTest)
#include "reviewer_test.moc"
