#include "core/model/adviser.h"
#include "core/model/engine_player.h"
#include "tests/support/games.h"

#include <QSignalSpy>

using namespace sanban;
using namespace std::chrono_literals;

namespace {

constexpr int patience = 60'000;

/// A game between two people, with its analyst and adviser.
struct Study {
    explicit Study(const Record& record)
        : game(allGames().game(record.game)),
          session(game, record, {localPlayers(game, thinker, Pace::instant())}) {
        session.model().study();
    }

    const Game& game;
    std::shared_ptr<Thinker> thinker = std::make_shared<Thinker>(game);
    GameSession session;
    Analyst analyst{session, thinker};
    Adviser adviser{analyst};
};

} // namespace

class AnalystTest : public QObject {
    Q_OBJECT

private slots:
    void cleanupTestCase() { Thinker::waitForAll(); }

    void analysisWithNoLimitTellsItsProgressAndFollowsTheBoard() {
        Study study(recordOf("gomoku", "h8 h9 j10"));
        study.analyst.setScoring({.lines = 10});
        QTRY_VERIFY_WITH_TIMEOUT(study.analyst.status().depth >= 3, patience);
        QVERIFY(study.analyst.isScoring() && study.analyst.status().nodesPerSecond() > 0);
        QCOMPARE(study.analyst.scores().size(), 10);
        study.session.model().step(-1);
        QVERIFY(study.analyst.scores().empty() && study.analyst.status() == SearchStatus());
        QTRY_COMPARE_WITH_TIMEOUT(study.analyst.scores().size(), 10, patience);
    }

    void threadsAndMemoryReachTheEngine() {
        Study study(recordOf("othello", "f5"));
        study.analyst.setScoring({.threads = 3, .megabytes = 16});
        std::optional<Limits> limits;
        study.analyst.ask([&](Thinker::Context& context, const State&) {
            return [&limits, given = context.request.limits] { limits = given; };
        });
        QTRY_VERIFY_WITH_TIMEOUT(limits, patience);
        QVERIFY(limits.value_or(Limits()).threads == 3 && limits.value_or(Limits()).tableBytes == 16 << 20);
    }

    void anOpeningRulesChoicesGetScores() {
        Study study(recordOf("gomoku", "h8 a1 i8", {{"opening", "swap2"}}));
        study.analyst.setScoring({.lines = 3});
        QTRY_COMPARE_WITH_TIMEOUT(study.analyst.scores().size(), 3, patience);
        QCOMPARE(study.session.model().state().moveText(study.analyst.scores().front().move), "swap");
    }

    void aSearchForAWinOutlastsChangesOfScoringUntilItIsStopped() {
        Study study(recordOf("othello", "f5"));
        const QSignalSpy found(&study.adviser, &Adviser::winFound);
        study.adviser.askWin();
        study.analyst.setScoring({.lines = 3, .megabytes = 8});
        QTRY_VERIFY_WITH_TIMEOUT(study.adviser.win().value().status.depth >= 4, patience);
        study.analyst.setScoring({.lines = 2});
        QVERIFY(study.adviser.isSearching() && study.analyst.scores().empty());
        study.adviser.stop();
        QVERIFY(!study.adviser.isSearching() &&
                study.adviser.win().value().result == WinSearch::Result::Unknown);
        QTRY_COMPARE_WITH_TIMEOUT(study.analyst.scores().size(), 2, patience);
        QVERIFY(found.isEmpty());
    }

    void aWinIsKeptAfterAStepAndASearchEndsWithIt() {
        Study study(recordOf("gomoku", "h8 h9 i8 a1 j8 a2"));
        const NodeId node = study.session.model().record().current;
        study.adviser.askWin();
        QTRY_VERIFY_WITH_TIMEOUT(!study.adviser.isSearching(), patience);
        study.session.model().step(-1);
        QVERIFY(study.adviser.win().value().best.line.size() == 3 && study.adviser.node() == node);

        study.adviser.askDefences();
        QVERIFY(!study.adviser.win());
        QTRY_VERIFY_WITH_TIMEOUT(study.adviser.defences().value().hasTriedAll, patience);
        QCOMPARE(study.adviser.defences().value().threat.size(), 3);
        study.session.model().goTo(GameTree::root);
        QVERIFY(!study.adviser.isSearching() && study.analyst.isIdle());
    }

    void oneSearchReplacesAnother() {
        Study study(recordOf("othello", "f5"));
        study.adviser.askDefences();
        study.adviser.askWin();
        QTRY_VERIFY_WITH_TIMEOUT(study.adviser.win().value().status.nodes > 0, patience);
        QVERIFY(study.adviser.isSearching() && !study.adviser.defences());
        study.adviser.askHint();
        QVERIFY(!study.adviser.isSearching());
    }

private:
    const Catalog& m_games = allGames();
};

QTEST_GUILESS_MAIN(AnalystTest)
#include "analyst_test.moc"
