#include "core/othello/engine/portable_cpu.h"
#include "core/othello/engine/stability.h"
#include "core/othello/training/self_play.h"
#include "tests/core/othello/engine_fixture.h"

#include <QTest>

using namespace sanban;
using namespace sanban::othello;

namespace {

std::vector<std::unique_ptr<Kernel>> allKernels() {
    std::vector<std::unique_ptr<Kernel>> kernels;
    for (const Instructions instructions : {Instructions::Portable, bestInstructions()}) {
        kernels.push_back(Kernel::create(instructions, Evaluation(shippedWeights()->linear())));
        kernels.push_back(Kernel::create(instructions, Evaluation(shippedWeights()->network())));
    }
    return kernels;
}

int minimax(Kernel& kernel, const Board& board, int depth) {
    if (depth == 0)
        return kernel.evaluate(board);
    if (board.moves() == 0)
        return board.passed().moves() == 0 ? board.finalLead() * discValue
                                           : -minimax(kernel, board.passed(), depth);
    int best = -infinity;
    for (const int square : SquaresOf(board.moves()))
        best = std::max(best, -minimax(kernel, board.after(square), depth - 1));
    return best;
}

} // namespace

class KernelTest : public QObject {
    Q_OBJECT

private slots:
    void movesAndFlipsFollowTheRules() {
        Random random(1);
        for (const auto& kernel : allKernels()) {
            for (int trial = 0; trial < 3000; ++trial) {
                // Dense boards with few own discs have the longest runs.
                Bits discs = random.next();
                Bits own = random.next();
                for (int thinning = 0; thinning < trial % 4; ++thinning) {
                    discs |= random.next();
                    own &= random.next();
                }
                const Board board{discs & own, discs & ~own};
                QCOMPARE(kernel->moves(board), board.moves());
                for (const int square : SquaresOf(board.empties()))
                    QCOMPARE(kernel->flips(board, square), board.flips(square));
            }
        }
    }

    void lastMoveCountsItsFlips() {
        Random random(2);
        for (int trial = 0; trial < 6400; ++trial) {
            const int square = trial % squareCount;
            const Bits sparse = random.next();
            const Bits own = sparse & random.next() & ~bitOf(square);
            QCOMPARE(lastFlipCount(own, square),
                     std::popcount(Board{own, ~own ^ bitOf(square)}.flips(square)));
        }
    }

    void readingsFollowTheMoves() {
        Random random(3);
        for (int empties = 60; empties > 0; --empties) {
            const Board board = randomPosition(empties, random).board();
            QCOMPARE(Node::of(board).passed().readings, readingsOf(board.passed()));
            for (const int square : SquaresOf(board.moves())) {
                Readings after;
                PortableCpu::advance(readingsOf(board), square, board.flips(square), after);
                QCOMPARE(after, readingsOf(board.after(square)));
            }
        }
    }

    void mirrorImagesAreWorthTheSame() {
        Random random(4);
        for (const auto& kernel : allKernels()) {
            for (int empties = 60; empties > 0; --empties) {
                const Board board = randomPosition(empties, random).board();
                for (const Symmetry symmetry : squareSymmetries)
                    QCOMPARE(kernel->evaluate(transformed(board, symmetry)), kernel->evaluate(board));
            }
        }
    }

    void theNetworkIsNearerTheTruthThanTheLinearWeights() {
        Random random(9);
        const auto errorOf = [](Evaluation evaluation, const std::vector<Sample>& samples) {
            const auto kernel = Kernel::create(bestInstructions(), evaluation);
            double error = 0;
            for (const Sample& sample : samples)
                error +=
                    std::abs(kernel->evaluate(sample.board) - static_cast<double>(sample.target) * discValue);
            return error;
        };
        std::vector<Sample> solved = playSamples(shippedWeights()->linear(), {2000, 2, 12}, random);
        std::erase_if(solved,
                      [](const Sample& sample) { return std::popcount(sample.board.empties()) / 2 != 5; });
        QVERIFY(errorOf(Evaluation(shippedWeights()->network()), solved) <
                errorOf(Evaluation(shippedWeights()->linear()), solved));
    }

    void lookaheadIsMinimax() {
        Random random(5);
        for (const auto& kernel : allKernels()) {
            for (int empties = 58; empties > 0; empties -= 3) {
                const Board board = randomPosition(empties, random).board();
                if (board.moves() != 0)
                    QCOMPARE(kernel->lookAhead(board, 3).value, minimax(*kernel, board, 3));
            }
        }
    }

    void smallEndgamesAreExact() {
        Random random(6);
        const auto kernels = allKernels();
        for (int trial = 0; trial < 450; ++trial) {
            const Board board = randomPosition(1 + trial % 9, random).board();
            const int lead = trueLead(board);
            for (const auto& kernel : kernels)
                QCOMPARE(kernel->solve(board, -squareCount - 1, squareCount + 1), lead);
        }
    }

    void stableDiscsNeverTurn() {
        Random random(7);
        int found = 0;
        for (int trial = 0; trial < 300; ++trial) {
            Position position = randomPosition(5 + trial % 25, random);
            const Bits stable = stableDiscs(position.discsOf(Side::First), position.board().empties());
            found += std::popcount(stable);
            while (!position.outcome().isOver()) {
                position.play(random.pick(position.legalMoves()));
                QCOMPARE(position.discsOf(Side::First) & stable, stable);
            }
        }
        QVERIFY(found > 300);
    }

    void portableSearchVisitsTheSameNodesAsAvx2() {
        if (bestInstructions() != Instructions::Avx2)
            QSKIP("This processor has no AVX2.");
        Random random(8);
        othello::Engine portable(shippedWeights(), {.instructions = Instructions::Portable});
        othello::Engine avx2(shippedWeights(), {.instructions = Instructions::Avx2});
        for (int empties = 56; empties > 4; empties -= 4) {
            const Position position = randomPosition(empties, random);
            for (const Goal goal : {Goal::Repeat, Goal::Analyse}) {
                const Request request{.goal = goal, .limits = {.nodes = 40'000}};
                const Report expected = portable.search(position, request);
                const Report actual = avx2.search(position, request);
                QCOMPARE(actual.nodes, expected.nodes);
                QCOMPARE(actual.moves.front().line, expected.moves.front().line);
                QCOMPARE(actual.moves.front().score.value, expected.moves.front().score.value);
            }
        }
    }
};

QTEST_APPLESS_MAIN(KernelTest)
#include "kernel_test.moc"
