// How long a step, a new move and a keystroke take on the study board, with the repainting that follows, in a
// tree of 100,000 nodes and in one ten times as large. Run it on a display, on a quiet machine.
#include "tests/benchmarks/timing.h"
#include "tests/support/window_fixture.h"

#include <QPlainTextEdit>

#include <cstdio>

using namespace sanban;

namespace {

constexpr int repeats = 100;

/// Like an opening book: lines of up to 30 moves, each branching from a node that is there already.
Record bookOf(int nodes) {
    constexpr int longestLine = 30;
    const Game& game = allGames().game("gomoku");
    Record record = recordOf("gomoku", "", {{"rule", "freestyle"}});
    Random random(1);
    while (record.tree.size() < nodes) {
        NodeId node = random.below(record.tree.size());
        const auto state = stateAt(game, record, node);
        const int room = longestLine - static_cast<int>(record.tree.pathTo(node).size());
        for (int left = std::min({room, 10, nodes - record.tree.size()});
             left > 0 && !state->outcome().isOver(); --left) {
            const Move move = Move::at(random.below(15 * 15));
            if (state->refusal(move) || record.tree.findChild(node, stepOf(*state, move)))
                break;
            node = record.tree.add(node, stepOf(*state, move));
            state->play(move);
        }
        record.current = node;
    }
    return record;
}

/// `prepare` runs before each action, and is not timed.
void measure(const char* name, const std::function<void(int)>& action,
             const std::function<void(int)>& prepare = {}) {
    const auto actAndPaint = [&](int index) {
        action(index);
        QCoreApplication::sendPostedEvents();
        QCoreApplication::processEvents();
    };
    printTimes(name, repeats, actAndPaint, [&](int index) {
        if (prepare)
            prepare(index);
        QTest::qWait(20);
    });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    for (const int nodes : {100'000, limit::nodes - 2 * repeats}) {
        const WindowFixture fixture("en", makePresentations(allGames()));
        fixture.window().resize(1920, 1080);
        fixture.navigator().showGame(bookOf(nodes), {});
        QTest::qWait(500);
        GameModel& model = fixture.model();
        std::printf("%d nodes, at move %d\n", nodes, fixture.moveNumber());
        measure("a step", [&](int index) {
            QTest::keyClick(&fixture.view(), index / 10 % 2 == 0 ? Qt::Key_Left : Qt::Key_Right);
        });
        const NodeId fork = model.record().current;
        const std::vector<Move> moves = model.state().legalMoves();
        const auto goBack = [&](int index) {
            if (index % 10 == 0)
                model.goTo(fork);
        };
        const auto play = [&](int index) {
            fixture.click(index % 10 == 0 ? moves[index]
                                          : model.state().legalMoves()[index + index % 10 * 6]);
        };
        measure("a new move", play, goBack);
        measure("a keystroke", [&](int) { QTest::keyClick(&fixture.find<QPlainTextEdit>("comment"), 'x'); });
    }
}
