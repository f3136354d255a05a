// The longest that the window's thread is kept from its events while level 10 plays itself in each game, and
// how long the history page takes to open with 10,000 games. Run it on a display, on a quiet machine.
#include "tests/benchmarks/window/stall_meter.h"
#include "tests/support/window_fixture.h"

#include <QDeadlineTimer>

#include <cstdio>

using namespace sanban;

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const WindowFixture fixture("ja", makePresentations(allGames()), Pace());
    for (const char* game : {"gomoku", "othello", "dobutsu"}) {
        fixture.start(game, "level10", {}, "level10");
        const double stall = longestStall([] {}, [end = QDeadlineTimer(10'000)] { return end.hasExpired(); });
        std::printf("%s: longest stall %.1f ms, over %d moves\n", game, stall, fixture.moveNumber());
    }
    fixture.trigger("launcher");
    const Record finished = recordOf("othello", shortestOthelloGame);
    for (int count = 0; count < 10'000; ++count) {
        const QString key = GameStore::newKey();
        fixture.window().store().keep(key, finished);
        fixture.window().store().release(key);
    }
    fixture.window().store().flush();
    QElapsedTimer timer;
    timer.start();
    fixture.find<QAction>("history").trigger();
    fixture.settle();
    std::printf("history of 10,000 games: shown in %lld ms\n", static_cast<long long>(timer.elapsed()));
}
