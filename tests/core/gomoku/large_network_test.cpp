#include "core/gomoku/engine/accumulator.h"
#include "core/gomoku/training/large_trainer.h"
#include "core/gomoku/training/learner.h"

#include <QTest>

using namespace sanban;
using namespace sanban::gomoku;

namespace {

constexpr std::size_t tableBytes = 1 << 16;

/// The value, and then the policy score of every empty point.
QList<int> numbersOf(large::Accumulator& accumulator, const Board& board) {
    std::vector<Choice> choices;
    for (const int point : board.points()) {
        if (board.isEmpty(point))
            choices.push_back({0, point});
    }
    QList<int> numbers{accumulator.evaluate(board)};
    accumulator.score(board, choices);
    for (const Choice& choice : choices)
        numbers << choice.policyScore;
    return numbers;
}

std::vector<TrainingGame> someGames(int count) {
    return large::playBatch({.games = count, .nodes = 300}, 0, &large::Weights::shipped());
}

} // namespace

class LargeNetworkTest : public QObject {
    Q_OBJECT

private slots:
    void updatesGiveWhatAFreshPortableNetworkGives() {
        Random random(1);
        for (const Rules rules : {Rules{RuleSet::Renju},
                                  {RuleSet::House, 9},
                                  {RuleSet::Standard, 12},
                                  {RuleSet::Freestyle, 20}}) {
            const Evaluation evaluation(Weights::shipped(), rules);
            const large::Tables tables(large::Weights::shipped(), rules);
            const auto updated = large::Accumulator::create(tables, bestInstructions());
            Board board(Position(rules), evaluation);
            for (int step = 0; step < 400; ++step) {
                if (const int point = random.pick(board.points());
                    random.below(3) > 0 && board.isEmpty(point))
                    board.play(point);
                else if (board.playedCount() > 0)
                    board.undo();
                // A search asks about only some of its positions.
                if (random.below(2) == 0)
                    QCOMPARE(numbersOf(*updated, board),
                             numbersOf(*large::Accumulator::create(tables, Instructions::Portable), board));
            }
        }
    }

    void aPositionIsWorthTheSameHoweverItWasReachedOrTurned() {
        const Rules rules;
        const Evaluation evaluation(Weights::shipped(), rules);
        const large::Tables tables(large::Weights::shipped(), rules);
        const auto valueOf = [&](const Board& board) {
            return large::Accumulator::create(tables, bestInstructions())->evaluate(board);
        };
        Position mirrored(rules);
        Board played(mirrored, evaluation);
        for (const int cell : {17, 32, 33, 49, 19, 3, 47}) {
            played.play(played.grid().pointOf(cell));
            mirrored.play(Move::at(cell - cell % rules.size + rules.size - 1 - cell % rules.size));
            QCOMPARE(valueOf(Board(mirrored, evaluation)), valueOf(played));
        }
    }

    void theEngineComputesWhatTheLearnerDoes() {
        large::Learner learner(large::Weights::shipped());
        double choiceError = 0;
        int choiceCount = 0;
        for (const TrainingGame& game : someGames(10)) {
            const Evaluation evaluation(Weights::shipped(), game.rules);
            const large::Tables tables(large::Weights::shipped(), game.rules);
            const auto accumulator = large::Accumulator::create(tables, bestInstructions());
            Board board(Position(game.rules), evaluation);
            for (const TrainingGame::Turn& turn : game.turns) {
                board.play(board.grid().pointOf(turn.played));
                std::vector<Choice> choices;
                for (const int point : board.points()) {
                    if (board.isNearStones(point))
                        choices.push_back({0, point});
                }
                // Late in a drawn game, no point can be part of a five.
                if (choices.empty())
                    continue;
                accumulator->score(board, choices);
                const Choice best = *std::min_element(choices.begin(), choices.end());
                double odds = 0;
                for (const Choice& choice : choices)
                    odds += std::exp(1.0 * (choice.policyScore - best.policyScore) / scorePerLogit);
                const float chance =
                    logistic(static_cast<float>(accumulator->evaluate(board)) / scorePerLogit);
                // A step with a rate of 0 only measures.
                const auto loss = learner.learn(std::array{large::Sample::of(board, best.point, chance)}, 0);
                QCOMPARE_LT(std::sqrt(loss.value), 0.05);
                choiceError += std::abs(loss.choice - std::log(odds));
                ++choiceCount;
            }
        }
        QCOMPARE_GT(choiceCount, 100);
        QCOMPARE_LT(choiceError / choiceCount, 0.02);
    }

    void learningLowersBothErrors() {
        std::vector<large::Sample> samples;
        for (const TrainingGame& game : someGames(4))
            large::addSamples(game, Evaluation(Weights::shipped(), game.rules), samples);
        Random random(1);
        large::Learner learner(random);
        const auto before = learner.learn(samples, 0);
        for (int step = 0; step < 100; ++step)
            learner.learn(samples, 0.005F);
        const auto after = learner.learn(samples, 0);
        QCOMPARE_LT(after.value, before.value / 4);
        QCOMPARE_LT(after.choice, before.choice / 4);
    }

    void trainingGoesOnTheSameFromItsCheckpoints() {
        const auto games = someGames(20);
        const auto first = large::fitRound(1, games, nullptr).weights;
        const std::string second = large::textOf(*large::fitRound(2, games, first.get()).weights);
        QVERIFY(second != large::textOf(*first));
        const auto resumed = large::fitRound(2, parseTrainingGames(textOf(games)),
                                             large::parseWeights(large::textOf(*first)).get());
        QVERIFY(large::textOf(*resumed.weights) == second);
    }

    void damagedCheckpointsAreRefused() {
        for (const char* text :
             {"2 15 2 7 -1 0", "2 15 1 225 -1 0", "2 15 2 7 -1 0 7 7 0", "4 15 0", "2 40 0", "x"})
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, parseTrainingGames(text));
        const std::string weights = large::textOf(large::Weights::shipped());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                 large::parseWeights(weights.substr(0, weights.size() / 2)));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, large::parseWeights(weights + "1,"));
    }

    void repeatableSearchesDoNotUseIt() {
        Position position(Rules{});
        for (const int cell : {112, 97, 144})
            position.play(Move::at(cell));
        const auto answerOf = [&](Goal goal, const large::Weights* weights) {
            const Report report =
                Engine(Weights::shipped(), tableBytes, weights).search(position, {goal, {.depth = 5}});
            return std::pair(report.nodes, report.moves.front().score.value);
        };
        QVERIFY(answerOf(Goal::Repeat, &large::Weights::shipped()) == answerOf(Goal::Repeat, nullptr));
        QVERIFY(answerOf(Goal::Analyse, &large::Weights::shipped()) != answerOf(Goal::Analyse, nullptr));
    }

    void itsPruningShortensOnlyItsOwnSearches() {
        Position position(Rules{});
        for (const int cell : {112, 97, 144})
            position.play(Move::at(cell));
        const auto nodesOf = [&](Goal goal, const Pruning& pruning) {
            Engine engine(Weights::shipped(), tableBytes, &large::Weights::shipped(), pruning);
            return engine.search(position, {goal, {.depth = 8}}).nodes;
        };
        QCOMPARE_LT(nodesOf(Goal::Analyse, largeNetworkPruning), nodesOf(Goal::Analyse, trainingPruning));
        QCOMPARE(nodesOf(Goal::Repeat, largeNetworkPruning), nodesOf(Goal::Repeat, trainingPruning));
    }
};

QTEST_APPLESS_MAIN(LargeNetworkTest)
#include "large_network_test.moc"
