#include "core/library/drill_schedule.h"
#include "core/record/text.h"
#include "tests/support/games.h"

using namespace sanban;

class RepertoireTest : public QObject {
    Q_OBJECT

private slots:
    void repertoireLinesEndWithItsOwnMoves() {
        const auto white = tigerAndCow(Side::Second);
        QCOMPARE(endsOf(*white), (std::vector<std::string>{"d3", "f4"}));
        QCOMPARE(endsOf(*tigerAndCow(Side::First)), (std::vector<std::string>{"c4", "e6"}));
        const Task task = drillOf(white, white->lines().front());
        QCOMPARE(mainMoves(task.position), std::vector<std::string>{"f5"});
        QCOMPARE(task.lines.at(0).size(), 3);
    }

    void tellsWhereAGameLeftTheRepertoire() {
        const auto repertoire = tigerAndCow(Side::Second);
        const Record game = recordOf("othello", "e6 f4 c3 c6");
        const auto departure = repertoire->departureOf(game).value();
        const auto state = stateAt(repertoire->game(), game, departure.node);
        QCOMPARE(departure.movesFollowed, 3);
        QCOMPARE(state->moveText(departure.played.value()), "c6");
        QCOMPARE(state->moveText(departure.prepared.at(0)), "c4");
        const auto finished = repertoire->departureOf(recordOf("othello", "f5 f6 e6 f4 e3")).value();
        QCOMPARE(finished.movesFollowed, 4);
        QVERIFY(finished.prepared.empty());
    }

    void missedLinesComeBackAtGrowingIntervals() {
        const auto repertoire = tigerAndCow(Side::Second);
        const QDateTime start = QDateTime::fromSecsSinceEpoch(1'800'000'000);
        std::vector<Attempt> attempts;
        const auto attempt = [&](int line, const QDateTime& time, bool isClean) {
            attempts.push_back({"othello", repertoire->lines()[line].key, time, 0, isClean});
        };
        attempt(1, start, false);
        QCOMPARE(DrillSchedule(*repertoire, attempts, start).next, 0);
        QCOMPARE(DrillSchedule(*repertoire, attempts, start.addSecs(3600)).next, 1);
        attempt(1, start.addSecs(3600), true);
        QCOMPARE(DrillSchedule(*repertoire, attempts, start.addSecs(7200)).due, 0);
        QCOMPARE(DrillSchedule(*repertoire, attempts, start.addDays(2)).due, 1);
        attempt(1, start.addDays(2), true);
        QCOMPARE(DrillSchedule(*repertoire, attempts, start.addDays(4)).due, 0);
        QCOMPARE(DrillSchedule(*repertoire, attempts, start.addDays(6)).due, 1);
        QCOMPARE(DrillSchedule(*repertoire, attempts, start.addDays(6)).fresh, 1);
    }

private:
    static std::shared_ptr<const Repertoire> tigerAndCow(Side side) {
        Record record = recordOf("othello", "f5 d6 c3 d3 c4");
        NodeId node = 1;
        for (const char* move : {"f6", "e6", "f4"})
            node = record.tree.add(node, Step::move(move));
        return std::make_shared<Repertoire>(allGames().game("othello"), record, side);
    }

    static std::vector<std::string> endsOf(const Repertoire& repertoire) {
        std::vector<std::string> moves;
        for (const Repertoire::Line& line : repertoire.lines())
            moves.push_back(repertoire.record().tree[line.end].step.text);
        return moves;
    }
};

QTEST_GUILESS_MAIN(RepertoireTest)
#include "repertoire_test.moc"
