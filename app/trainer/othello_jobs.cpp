#include "app/trainer/jobs.h"
#include "core/othello/training/linear_learner.h"
#include "core/othello/training/network_learner.h"
#include "core/othello/training/surveys.h"
#include "core/othello/training/training.h"
#include "core/support/folders.h"

#include <QFile>

#include <iomanip>
#include <iostream>

namespace sanban::trainer {

using namespace othello;

namespace {

void train(Learner& learner, QCommandLineParser& parser) {
    constexpr int roundsPerCheckpoint = 10;
    parser.addOptions(
        {{"output", "Where the weights go, at each checkpoint and at the end.", "FILE"},
         {"checkpoint", "Keep the training's state here, and resume from it if it is there.", "FILE"},
         {"games", "Games in each round.", "N", QString::number(Training::usualGamesPerRound)}});
    parse(parser);
    const QString output = required(parser, "output");
    Training training(learner, positiveNumber(parser, "games"));
    QFile checkpoint(parser.value("checkpoint"));
    if (checkpoint.exists() &&
        !(checkpoint.open(QIODevice::ReadOnly) && training.resume(checkpoint.readAll().toStdString())))
        throw std::runtime_error(checkpoint.fileName().toStdString() + " is no checkpoint of this training.");
    checkpoint.close();

    while (training.roundsDone() < training.roundCount()) {
        const Training::Round round = training.playRound();
        std::cerr << "Round " << training.roundsDone() << " of " << training.roundCount() << ", depth "
                  << round.plan.depth << ": error " << std::fixed << std::setprecision(3) << round.error
                  << " discs\n";
        if (training.roundsDone() % roundsPerCheckpoint != 0)
            continue;
        if (parser.isSet("checkpoint"))
            writeFile(checkpoint.fileName(), training.checkpoint());
        writeFile(output, learner.weightsFile());
    }
    writeFile(output, learner.weightsFile());
}

} // namespace

void trainOthelloWeights(QCommandLineParser& parser) {
    LinearLearner learner;
    train(learner, parser);
}

void trainOthelloNetwork(QCommandLineParser& parser) {
    NetworkLearner learner;
    train(learner, parser);
}

void findOthelloOpenings(QCommandLineParser& parser) {
    parser.addOptions({{"output", "Where the list goes.", "FILE"},
                       {"count", "How many openings.", "N", "400"},
                       {"depth", "The depth of the search that judges them.", "N", "16"}});
    parse(parser);
    const QString output = required(parser, "output");
    Engine engine(std::make_shared<ShippedWeights>(standardDataFolders()));
    const auto showProgress = [shown = 0](double share) mutable {
        if (const int tenths = static_cast<int>(share * 10); std::exchange(shown, tenths) != tenths)
            std::cerr << tenths * 10 << "%\n";
    };
    std::string text;
    for (const std::string& line : findBalancedOpenings(engine, positiveNumber(parser, "count"),
                                                        positiveNumber(parser, "depth"), showProgress))
        text.append(line).append("\n");
    writeFile(output, text);
}

void surveyOthelloDepths(QCommandLineParser& parser) {
    constexpr int bandWidth = 6;
    parser.addOption({"games", "How many games to take boards from.", "N", "200"});
    parse(parser);
    const int games = positiveNumber(parser, "games");
    ShippedWeights weights(standardDataFolders());
    DepthSurvey survey;
    for (int game = 0; game < games; ++game)
        survey.addGame(Evaluation(weights.network()), game);

    std::cout << std::fixed << std::setprecision(0)
              << "Deviation between depths 2 and 8, by empty squares:\n";
    for (int empties = 12; empties < 54; empties += bandWidth) {
        std::cout << "  " << empties << '-' << empties + bandWidth - 1 << ": "
                  << survey.deviation(2, 8, empties, empties + bandWidth - 1) << '\n';
    }
    std::cout << "Drift, by depth:\n";
    for (int depth = 1; depth <= DepthSurvey::deepest; ++depth) {
        const double ratio = survey.deviation(0, depth, 18, 53) / survey.deviation(2, 8, 18, 53);
        std::cout << "  " << depth << ": " << 100 * ratio * ratio << '\n';
    }
}

} // namespace sanban::trainer
