#include "core/model/engine_player.h"
#include "core/model/game_session.h"
#include "core/record/sanban_format.h"
#include "tests/support/games.h"

#include <QSignalSpy>

using namespace sanban;
using namespace std::chrono_literals;

namespace {

/// A game of renju whose time passes only when the test says so.
struct Table {
    explicit Table(const Record& record)
        : session(
              allGames().game("gomoku"), record,
              {.players = localPlayers(allGames().game("gomoku"), {}, {}), .now = [this] { return now; }}) {}
    explicit Table(TimeControl control) : Table(Record{.clock = control}) {}

    void wait(Milliseconds time) {
        now += time;
        clock->tick();
    }
    void play(Milliseconds thought, const char* move) {
        now += thought;
        session.submit(*model.state().parseMove(move));
    }
    Banks shown() const { return {clock->shown(Side::First), clock->shown(Side::Second)}; }

    Milliseconds now = 1h;
    GameSession session;
    GameModel& model = session.model();
    GameClock* clock = &session.clock();
};

} // namespace

class GameClockTest : public QObject {
    Q_OBJECT

private slots:
    void isOffByDefault() {
        Table table(TimeControl{});
        table.wait(100h);
        QVERIFY(!table.clock->isRunning() && !table.model.state().outcome().isOver());
    }

    void suddenDeathWarnsOnceAndThenLoses() {
        Table table({60s});
        QSignalSpy warnings(table.clock, &GameClock::runningShort);
        table.play(5s, "h8");
        table.wait(49s);
        QVERIFY(warnings.isEmpty() && table.shown() == (Banks{55s, 11s}));
        table.wait(2s);
        table.wait(8999ms);
        QVERIFY(warnings.size() == 1 && table.clock->isShort(Side::Second) && !table.model.isFinished());
        table.wait(1ms);
        QVERIFY(table.model.state().outcome() == Outcome::win(Side::First, reason::timeUp));
        QVERIFY(!table.clock->isRunning() && table.shown() == (Banks{55s, 0s}));
    }

    void anIncrementIsAddedAfterEachMove() {
        Table table({60s, 5s});
        table.play(2s, "h8");
        table.play(20s, "h9");
        QVERIFY(table.shown() == (Banks{63s, 45s}));
    }

    void byoyomiStartsAfreshAtEachMove() {
        Table table({60s, 0s, 30s});
        table.wait(80s);
        QVERIFY(table.clock->isInByoyomi(Side::First) && table.shown() == (Banks{10s, 60s}));
        table.play(9s, "h8");
        table.play(1s, "h9");
        QVERIFY(table.shown() == (Banks{30s, 59s}));
        table.wait(30s);
        QVERIFY(table.model.state().outcome() == Outcome::win(Side::Second, reason::timeUp));
    }

    void stopsWhilePausedOrStudiedAndSurvivesUndoAndContinue() {
        Table table({60s});
        table.play(5s, "h8");
        table.play(7s, "h9");
        table.wait(3s);
        table.session.setPaused(true);
        table.wait(1h);
        table.session.setPaused(false);
        table.model.study();
        table.wait(1h);
        table.model.endStudy();
        QVERIFY(table.clock->isRunning() && table.shown() == (Banks{52s, 53s}));
        table.session.undo();
        QVERIFY(table.clock->isRunning() && table.shown() == (Banks{55s, 60s}));
        table.play(0s, "g7");
        table.now += 4s;
        table.session.close();

        Table later(readSanban(writeSanban(table.model.record()), allGames()));
        QVERIFY(later.clock->isRunning() && later.shown() == (Banks{51s, 60s}));
    }

    void continuingAfterALookBackIsNoUndo() {
        Table table({0s, 0s, 30s});
        table.play(1s, "h8");
        table.play(1s, "h9");
        table.wait(28s);
        table.model.step(-2);

        Table later(readSanban(writeSanban(table.model.record()), allGames()));
        QVERIFY(!later.model.isLive() && !later.clock->isRunning());
        later.model.step(2);
        QVERIFY(later.clock->isRunning() && later.shown() == (Banks{2s, 30s}));
    }

    void theTurnsTimeSurvivesUndoThenContinueAndRedo() {
        Table table({60s});
        table.play(5s, "h8");
        table.now += 9s;
        table.session.undo();
        table.now += 20s;
        table.session.close();

        Table later(readSanban(writeSanban(table.model.record()), allGames()));
        QCOMPARE(later.shown()[0].count(), 40'000);
        later.session.redo();
        QCOMPARE(later.shown()[0].count(), 55'000);
        QCOMPARE(later.shown()[1].count(), 51'000);
    }

    void takingBackAResignationRefundsNoTime() {
        Table table({60s});
        table.now += 9s;
        table.session.resign();
        table.session.undo();
        QCOMPARE(table.shown()[0].count(), 51'000);
    }

    void aMoveAfterTheFlagHasFallenLoses() {
        Table table({10s});
        table.play(11s, "h8");
        QVERIFY(table.model.state().outcome() == Outcome::win(Side::Second, reason::timeUp));
    }

    void timeInWhichTheProcessWasStoppedDoesNotCount() {
        Milliseconds steady = 5h;
        const TimeSource awake = awakeTime([&] { return steady; });
        steady += 200ms;
        QCOMPARE(awake().count(), 200);
        steady += 1h;
        QCOMPARE(awake().count(), 1200);
    }

    void aClockStaysWithItsPlayerThroughASwap() {
        Table table(Record{.options = {{"opening", "taraguchi10"}}, .clock = {60s, 5s}});
        table.play(10s, "h8");
        table.play(1s, "swap");
        QVERIFY(table.shown() == (Banks{59s, 55s}));
    }

    void theComputerNeverPlansToUseAllItsTime() {
        for (const TimeControl control : {TimeControl{60s}, {1s, 10s}, {0s, 0s, 1s}}) {
            Milliseconds bank = control.main;
            for (int move = 0; move < 112; ++move) {
                const Milliseconds thought = control.allowance(bank, 0ms);
                QVERIFY(thought >= 10ms && control.left(bank, thought) >= thought);
                bank = control.bankAfter(bank, thought);
            }
        }
    }
};

QTEST_GUILESS_MAIN(GameClockTest)
#include "game_clock_test.moc"
