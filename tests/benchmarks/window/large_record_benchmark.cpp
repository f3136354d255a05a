// How long the window stalls, and how much memory it takes, while a record of a million nodes is opened,
// changed and saved. Run it on a display, on a quiet Linux machine.
#include "core/support/memory.h"
#include "tests/benchmarks/window/stall_meter.h"
#include "tests/support/window_fixture.h"

#include <QPlainTextEdit>

#include <cstdio>

using namespace sanban;

namespace {

/// Every way to play three moves of gomoku, until the tree is all but full. The start has a very long
/// comment.
Record hugeRecord() {
    constexpr int nodes = limit::nodes - 10;
    Record record = recordOf("gomoku", "");
    record.tree.setComment(GameTree::root, QString("A long line. ").repeated(20'000).toStdString());
    const std::function<void(NodeId, const State&, int)> grow = [&](NodeId parent, const State& state,
                                                                    int depth) {
        for (const Move move : state.legalMoves()) {
            if (record.tree.size() == nodes)
                return;
            const NodeId node = record.tree.add(parent, stepOf(state, move));
            if (depth > 1) {
                const auto next = state.clone();
                next->play(move);
                grow(node, *next, depth - 1);
            }
        }
    };
    grow(GameTree::root, *allGames().game("gomoku").start({}), 3);
    return record;
}

/// The peak of resident memory since the last call, in MiB.
int takePeakMemory() {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    if (QFile reset("/proc/self/clear_refs"); reset.open(QIODevice::WriteOnly))
        reset.write("5");
    return text.section("VmHWM:", 1).section("kB", 0, 0).toInt() / 1024;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    WindowFixture fixture("en", makePresentations(allGames()));
    const QString file =
        fixture.writeFile("huge.sanban", makeRecordIo(allGames()).bytesOf(hugeRecord(), "sanban"));
    releaseFreedMemory();

    const auto measure = [&](const char* name, const std::function<void()>& action,
                             int leastMilliseconds = 0) {
        takePeakMemory();
        QElapsedTimer timer;
        timer.start();
        const double stall = longestStall(action, [&] {
            return !fixture.window().isBusyWithFiles() && timer.elapsed() >= leastMilliseconds;
        });
        std::printf("%-28s longest stall %6.1f ms, over %5lld ms; peak memory %d MiB\n", name, stall,
                    static_cast<long long>(timer.elapsed()), takePeakMemory());
    };
    measure("open", [&] { fixture.window().openFile(file); });
    measure(
        "first paint", [] {}, 300);
    measure("save", [&] { fixture.find<QAction>("save").trigger(); });
    measure(
        "a key, and its recovery copy",
        [&] { QTest::keyClick(&fixture.find<QPlainTextEdit>("comment"), 'x'); }, 3000);
    measure("save again", [&] { fixture.find<QAction>("save").trigger(); });
    measure(
        "close", [&] { fixture.navigator().showLauncher(); }, 500);
    std::printf("nodes saved: %d\n", makeRecordIo(allGames()).readFile(file)->load(0).tree.size());
}
