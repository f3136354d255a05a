#include "core/gomoku/engine.h"
#include "core/gomoku/engine/choices.h"
#include "core/gomoku/protocols/gomocup_server.h"
#include "core/gomoku/training/trainer.h"
#include "core/rules/text.h"

#include <QTest>

#include <sstream>

using namespace sanban;
using namespace sanban::gomoku;

namespace {

Position after(std::string_view moves, const Rules& rules = {}) {
    Position position(rules);
    for (const std::string_view move : splitWords(moves))
        position.play(*position.parseMove(move));
    return position;
}

/// The referee's name for a line's shape. It may deny a three whose way on is a foul.
Shape refereeShapeOf(LineShape shape) {
    constexpr std::array strong{Shape::Three,    Shape::Three,        Shape::Four,
                                Shape::TwoFours, Shape::StraightFour, Shape::Five};
    if (shape < LineShape::Three)
        return shape == LineShape::Overline ? Shape::Overline : Shape::None;
    return strong[static_cast<int>(shape) - static_cast<int>(LineShape::Three)];
}

QStringList dialogue(const std::string& commands) {
    std::istringstream input(commands);
    std::ostringstream output;
    serveGomocup(input, output);
    return QString::fromStdString(output.str()).split('\n', Qt::SkipEmptyParts);
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    void avx2GivesThePortableNumbers() {
        if (bestInstructions() != Instructions::Avx2)
            QSKIP("This processor has no AVX2.");
        const auto numbersWith = [](Instructions instructions) {
            const Evaluation evaluation(Weights::shipped(), {}, instructions);
            Board board(after(""), evaluation);
            Random random(2);
            QList<int> numbers;
            for (int turn = 0; turn < 120; ++turn) {
                const int point = random.pick(board.points());
                if (!board.isEmpty(point))
                    continue;
                const Features query = evaluation.queryOf(board.pooled(), board.toMove());
                numbers << board.evaluate()
                        << evaluation.policyScoreOf(query, board.codesAt(point), board.toMove(), point,
                                                    board.recent());
                board.play(point);
            }
            return numbers;
        };
        QCOMPARE(numbersWith(Instructions::Avx2), numbersWith(Instructions::Portable));
    }

    void theTablesEqualTheRefereeOnRandomPlay() {
        Random random(1);
        int fouls = 0;
        for (const Rules rules : {Rules{RuleSet::Renju},
                                  {RuleSet::House, 9},
                                  {RuleSet::Standard, 12},
                                  {RuleSet::Freestyle, 20}}) {
            const Evaluation evaluation(Weights::shipped(), rules);
            for (int game = 0; game < 6; ++game) {
                Position position(rules);
                Board board(position, evaluation);
                const int firstValue = board.evaluate();
                int played = 0;
                for (; played < 90 && !position.outcome().isOver() && !position.legalMoves().front().isPass();
                     ++played) {
                    compareWithReferee(board, fouls);
                    // Keeping to the rows by one edge makes the stones dense.
                    const auto moves = position.legalMoves();
                    const Move move = moves[random.below(std::min<std::size_t>(moves.size(), 60))];
                    position.play(move);
                    board.play(board.grid().pointOf(move.to));
                }
                Board fresh(position, evaluation);
                QCOMPARE(board.evaluate(), fresh.evaluate());
                QCOMPARE(board.key(), fresh.key());
                for (; played > 0; --played)
                    board.undo();
                QCOMPARE(board.evaluate(), firstValue);
            }
        }
        QVERIFY(fouls > 100);
    }

    void winsByForcingAFoul() {
        // White's four at g8 can be blocked only at g7, where Black would make two threes.
        Position position = after("h8 g6 f6 g5 f7 g4 h7 a1 g3");
        const RankedMove best = Engine().search(position, {.goal = Goal::ForcedWin}).moves.front();
        QVERIFY(best.score.verdict == Verdict::Win);
        for (const Move move : best.line)
            position.play(move);
        QVERIFY(position.outcome() == Outcome::win(Side::Second, gomoku::reason::doubleThree));
    }

    void solvesWhatNeedsThreesAndAdmitsWhatItDoesNotKnow() {
        const Position twoTwos = after("h8 a1 i8 a15 j9 o1 j10 o15", {RuleSet::Freestyle});
        Engine engine;
        QVERIFY(engine.search(twoTwos, {.goal = Goal::ForcedWin}).moves.front().score.verdict ==
                Verdict::Unknown);
        QVERIFY(engine.search(twoTwos, {.goal = Goal::Solve, .limits = {.threads = 2}})
                    .moves.front()
                    .score.verdict == Verdict::Win);
        QVERIFY(engine.search(after("h8 a1 i8 a15 j8 o1 k8"), {.goal = Goal::Solve})
                    .moves.front()
                    .score.verdict == Verdict::Loss);
        QVERIFY(engine.search(after("h8 h9"), {.goal = Goal::Solve, .limits = {.nodes = 2000}})
                    .moves.front()
                    .score.verdict == Verdict::Unknown);
    }

    void neverFoulsInSelfPlay() {
        Engine engine;
        for (const Rules rules : {Rules{RuleSet::Renju}, {RuleSet::House, 9}}) {
            Position position(rules);
            for (std::uint64_t seed = 0; !position.outcome().isOver(); ++seed) {
                const Move move =
                    engine.search(position, {.goal = Goal::Play, .limits = {.nodes = 1000}, .seed = seed})
                        .moves.front()
                        .move;
                QVERIFY(!position.refusal(move));
                position.play(move);
            }
        }
    }

    void scoresSeveralMovesBestFirst() {
        const auto moves = Engine().search(after("h8 h9 j10"), {.limits = {.depth = 4}, .lines = 5}).moves;
        QCOMPARE(moves.size(), 5);
        QVERIFY(std::ranges::is_sorted(moves, std::greater(),
                                       [](const RankedMove& move) { return move.score.value; }));
    }

    void answersWhenItsOnlyBlockIsAFoul() {
        const Position position = after("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
        QVERIFY(position.refusal(*position.parseMove("g7")));
        // With no limit, only seeing the loss ends the search.
        const RankedMove best = Engine().search(position, {.goal = Goal::Play}).moves.front();
        QVERIFY(!position.refusal(best.move) && best.score.value < -10'000);
    }

    void theEngineEvaluatesWhatTheLearnerLearnt() {
        Random random(1);
        Learner learner(random);
        const Evaluation shipped(Weights::shipped(), {});
        const std::array positions{after("h8 h9 i8 a1 i9"), after("h8 a1 c12 a2 m4 b1")};
        const int taught = positions[0].grid().pointOf(positions[0].parseMove("j10")->to);
        std::array samples{Sample::of(Board(positions[0], shipped), taught),
                           Sample::of(Board(positions[1], shipped), noPoint)};
        samples[0].chance = logistic(-1);
        samples[1].chance = logistic(2);
        for (int step = 0; step < 600; ++step)
            learner.learn({&samples.front(), &samples.back()}, step < 400 ? 0.005F : 0.0005F);

        const Weights weights = learner.weights();
        const Evaluation learnt(weights, {});
        Board board(positions[0], learnt);
        QVERIFY(std::abs(board.evaluate() + scorePerLogit) < scorePerLogit / 4);
        QVERIFY(std::abs(Board(positions[1], learnt).evaluate() - 2 * scorePerLogit) < scorePerLogit / 4);
        QVERIFY(board.shapesAt(legalChoices(board, false).front().point, Side::First) ==
                board.shapesAt(taught, Side::First));
    }

    void trainingIsRepeatable() {
        const auto train = [] {
            Trainer trainer({.rounds = 1, .games = 2, .nodes = 100});
            const std::string before = textOf(trainer.weights());
            trainer.playRound(1);
            return std::pair(before, textOf(trainer.weights()));
        };
        const auto [before, trained] = train();
        QVERIFY(before != trained && trained == train().second);
    }

    void answersSwap2() {
        const QStringList answers =
            dialogue("START 15\nINFO timeout_turn 0\nSWAP2BOARD\nDONE\nSWAP2BOARD\n7,7\n0,0\n8,7\nDONE\n"
                     "SWAP2BOARD\n0,0\n7,7\n14,14\n8,7\n0,14\nDONE\nSWAP2BOARD\n7,7\nDONE\nSWAP2BOARD\n7,"
                     "7\n7,7\n8,8\nDONE\n");
        QCOMPARE(answers.size(), 6);
        QCOMPARE(answers[1].count(','), 3);
        QCOMPARE(answers[2], "SWAP");
        QCOMPARE(answers[3].count(','), 1);
        QVERIFY(answers[4].startsWith("ERROR") && answers[5].startsWith("ERROR"));
    }

    void speaksGomocup() {
        const QStringList answers = dialogue(
            "ABOUT\r\nTURN 1,1\nSTART 40\nSTART 15\nINFO timeout_turn 0\nINFO folder C:\\x y\nBEGIN\nTURN "
            "7,7\n"
            "TAKEBACK 7,7\nBOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n9,9,1\nDONE\nSING\nRESTART\nEND\nABOUT\n");
        QCOMPARE(answers.size(), 10);
        QVERIFY(answers[0].startsWith("name=\"Sanban\""));
        for (const int index : {1, 2, 5})
            QVERIFY2(answers[index].startsWith("ERROR"), qPrintable(answers[index]));
        QCOMPARE(answers.mid(3, 2), QStringList({"OK", "7,7"}));
        QCOMPARE(answers.mid(6), QStringList({"OK", "4,0", "UNKNOWN sing", "OK"}));
    }

private:
    static void compareWithReferee(Board& board, int& fouls) {
        Grid grid = board.grid();
        const Side side = board.toMove();
        Referee referee(grid, board.rules(), side);
        for (const int point : board.points()) {
            if (!board.isEmpty(point))
                continue;
            const Shapes shapes = referee.shapesAt(point);
            for (int line = 0; line < 4; ++line) {
                const Shape own = refereeShapeOf(shapeOnLine(board.shapesAt(point, side), line));
                const bool mayBeFalse = own == Shape::Three && (board.rules().hasFouls(side) ||
                                                                board.count(side, gomoku::Threat::Five) > 0);
                QVERIFY(own == shapes[line] || (mayBeFalse && shapes[line] == Shape::None));
            }
            const bool isFoul = referee.foulAt(point) != Foul::None;
            QCOMPARE(board.isFoul(point), isFoul);
            fouls += isFoul ? 1 : 0;
        }
    }
};

QTEST_GUILESS_MAIN(EngineTest)
#include "engine_test.moc"
