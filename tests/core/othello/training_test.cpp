#include "core/othello/training/linear_learner.h"
#include "core/othello/training/network_learner.h"
#include "core/othello/training/surveys.h"
#include "core/othello/training/training.h"
#include "tests/core/othello/engine_fixture.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace sanban;
using namespace sanban::othello;

namespace {

std::unique_ptr<Learner> learnerOf(const QString& fileName) {
    if (fileName == "othello.network")
        return std::make_unique<NetworkLearner>();
    return std::make_unique<LinearLearner>();
}

/// Why a file of that name and with those bytes cannot be used, or nothing if it can.
std::string faultOf(const QString& fileName, const std::optional<std::string>& bytes) {
    const QTemporaryDir folder(QDir::temp().filePath("碁-XXXXXX"));
    if (QFile file(folder.filePath(fileName)); bytes && file.open(QIODevice::WriteOnly))
        file.write(QByteArray::fromStdString(*bytes));
    try {
        ShippedWeights weights({{"no such folder", folder.path().toStdU16String()}});
        if (fileName == "othello.network")
            weights.network();
        else
            weights.linear();
        return {};
    } catch (const Error& error) {
        return error.reason().id();
    }
}

void addBothEvaluations() {
    QTest::addColumn<QString>("fileName");
    QTest::newRow("linear") << "othello.weights";
    QTest::newRow("network") << "othello.network";
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    void badWeightsAreRefused_data() { addBothEvaluations(); }

    void badWeightsAreRefused() {
        QFETCH(QString, fileName);
        const std::string good = learnerOf(fileName)->weightsFile();
        QVERIFY(good.size() <= 8'000'000);
        QCOMPARE(faultOf(fileName, good), "");
        QCOMPARE(faultOf(fileName, std::nullopt), "missing-weights");
        QCOMPARE(faultOf(fileName, ""), "damaged-weights");
        QCOMPARE(faultOf(fileName, good.substr(0, good.size() - 1)), "damaged-weights");
        QCOMPARE(faultOf(fileName, good + 'x'), "damaged-weights");
        for (const std::size_t place : {std::size_t{0}, good.size() / 2}) {
            std::string changed = good;
            ++changed[place];
            QCOMPARE(faultOf(fileName, changed), "damaged-weights");
        }
    }

    void learningCarriesOverToUnseenGames_data() { addBothEvaluations(); }

    void learningCarriesOverToUnseenGames() {
        QFETCH(QString, fileName);
        Random random(1);
        const SelfPlay plan{60, 1, 5};
        const std::vector<Sample> lessons = playSamples(shippedWeights()->linear(), plan, random);
        const std::vector<Sample> exam = playSamples(shippedWeights()->linear(), plan, random);
        const auto learner = learnerOf(fileName);
        const double before = learner->learn(exam, 0);
        learner->learn(lessons, 1);
        QVERIFY(learner->learn(exam, 0) < 0.9 * before);
    }

    void theEngineEvaluatesAsTheNetworkLearnt() {
        Random random(3);
        std::vector<Sample> samples = playSamples(shippedWeights()->network(), {100, 3, 5}, random);
        NetworkLearner learner;
        learner.learn(samples, 1);
        const QTemporaryDir folder;
        QFile file(folder.filePath("network"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(QByteArray::fromStdString(learner.weightsFile()));
        file.close();
        const Network network = Network::read(file.filesystemFileName());
        const auto kernel = Kernel::create(bestInstructions(), Evaluation(network));
        for (Sample& sample : samples)
            sample.target = static_cast<float>(kernel->evaluate(sample.board)) / discValue;
        // All that is left between the two is rounding.
        QVERIFY(learner.learn(samples, 0) < 0.5);
    }

    void lastSamplesHaveTheTrueResult() {
        Random random(2);
        int checked = 0;
        for (const Sample& sample : playSamples(shippedWeights()->network(), {10, 1, 6}, random)) {
            if (std::popcount(sample.board.empties()) <= 6) {
                QCOMPARE(sample.target, static_cast<float>(trueLead(sample.board)));
                ++checked;
            }
        }
        QVERIFY(checked > 40);
    }

    void closeGamesGiveSmallerLeads() {
        const auto meanLead = [](bool keepsGamesClose) {
            Random random(2);
            const auto samples =
                playSamples(shippedWeights()->network(), {100, 2, 6, keepsGamesClose}, random);
            float sum = 0;
            for (const Sample& sample : samples)
                sum += std::abs(sample.target);
            return sum / static_cast<float>(samples.size());
        };
        QVERIFY(meanLead(true) < 0.8 * meanLead(false));
    }

    void checkpointResumesTheSameTraining_data() { addBothEvaluations(); }

    void checkpointResumesTheSameTraining() {
        QFETCH(QString, fileName);
        const std::array learners{learnerOf(fileName), learnerOf(fileName)};
        Training unbroken(*learners[0], 5);
        unbroken.playRound();
        const std::string checkpoint = unbroken.checkpoint();
        unbroken.playRound();

        Training resumed(*learners[1], 5);
        QVERIFY(!resumed.resume(checkpoint.substr(0, checkpoint.size() - 1)));
        QVERIFY(!Training(*learners[1], 6).resume(checkpoint));
        QVERIFY(resumed.resume(checkpoint));
        resumed.playRound();
        QCOMPARE(resumed.roundsDone(), 2);
        QVERIFY(resumed.checkpoint() == unbroken.checkpoint());
    }

    void openingsFoundAreEven() {
        othello::Engine engine(shippedWeights());
        const auto lines = findBalancedOpenings(engine, 3, 4, [](double) {});
        QCOMPARE(lines.size(), 3);
        for (const std::string& line : lines) {
            Position position;
            for (const QString& move : QString::fromStdString(line).split(' '))
                position.play(Position::parseMove(move.toStdString()).value());
            const Report report = engine.search(position, {.goal = Goal::Repeat, .limits = {.depth = 4}});
            QVERIFY(std::abs(report.moves.front().score.value) <= 150);
        }
    }

    void deeperSearchesPredictBetter() {
        DepthSurvey survey;
        survey.addGame(Evaluation(shippedWeights()->network()), 1);
        QVERIFY(survey.deviation(8, 10, 0, 60) < survey.deviation(0, 10, 0, 60));
    }
};

QTEST_APPLESS_MAIN(TrainingTest)
#include "training_test.moc"
