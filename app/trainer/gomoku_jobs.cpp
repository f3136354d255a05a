#include "app/trainer/jobs.h"
#include "core/gomoku/training/large_trainer.h"
#include "core/gomoku/training/trainer.h"

#include <QDir>

#include <future>
#include <iostream>

namespace sanban::trainer {
namespace {

/// Reads a checkpoint, after making it if it is not there yet.
template <class Make, class Parse>
auto checkpoint(const QString& name, const Make& make, const Parse& parseText) {
    if (!QFile::exists(name))
        writeFile(name, make());
    QFile file(name);
    try {
        if (!file.open(QIODevice::ReadOnly))
            throw std::runtime_error(file.errorString().toStdString());
        return parseText(file.readAll().toStdString());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("Cannot read " + name.toStdString() + ": " + error.what());
    }
}

} // namespace

void trainGomokuWeights(QCommandLineParser& parser) {
    const gomoku::Trainer::Plan usual;
    parser.addOptions({{"output", "Where the weights go, after each round.", "FILE"},
                       {"rounds", "Rounds of self-play and learning.", "N", QString::number(usual.rounds)},
                       {"games", "Games in a round.", "N", QString::number(usual.games)},
                       {"nodes", "Nodes for a move, in the last round.", "N", QString::number(usual.nodes)}});
    parse(parser);
    const QString output = required(parser, "output");
    const gomoku::Trainer::Plan plan{positiveNumber(parser, "rounds"), positiveNumber(parser, "games"),
                                     positiveNumber(parser, "nodes")};
    gomoku::Trainer trainer(plan);
    for (int round = 1; round <= plan.rounds; ++round) {
        const auto loss = trainer.playRound(round);
        writeFile(output, gomoku::textOf(trainer.weights()));
        std::cerr << "Round " << round << " of " << plan.rounds << ": value error " << loss.value
                  << ", choice error " << loss.choice << '\n';
    }
}

void trainGomokuNetwork(QCommandLineParser& parser) {
    namespace large = gomoku::large;
    const large::Plan usual;
    parser.addOptions(
        {{"output", "Where the weights go, after each round.", "FILE"},
         {"checkpoints", "Keeps the games and each round's weights. What is there is not made again.",
          "FOLDER"},
         {"rounds", "Rounds of self-play and learning.", "N", QString::number(usual.rounds)},
         {"games", "Games in a batch.", "N", QString::number(usual.games)},
         {"nodes",
          "Nodes for a move in the first round. The next two get three fifths of it, and the rest six "
          "fifths.",
          "N", QString::number(usual.nodes)},
         {"threads", "Batches played at once. The weights do not depend on it.", "N", "1"}});
    parse(parser);
    const QString output = required(parser, "output");
    const QString folder = required(parser, "checkpoints");
    const large::Plan plan{positiveNumber(parser, "rounds"), positiveNumber(parser, "games"),
                           positiveNumber(parser, "nodes")};
    const int threads = positiveNumber(parser, "threads");
    if (!QDir().mkpath(folder))
        throw std::runtime_error("Cannot make the folder " + folder.toStdString() + '.');

    std::unique_ptr<large::Weights> weights;
    std::vector<gomoku::TrainingGame> games;
    const auto gamesOf = [&](int batch) {
        return checkpoint(
            folder + QString("/games-%1.txt").arg(batch),
            [&] { return gomoku::textOf(large::playBatch(plan, batch, weights.get())); },
            gomoku::parseTrainingGames);
    };
    for (int round = 1; round <= plan.rounds; ++round) {
        if (round == large::Plan::firstDeepRound)
            games.clear();
        const int end = large::Plan::batchesAfter(round);
        for (int batch = large::Plan::batchesAfter(round - 1); batch < end;) {
            std::vector<std::future<std::vector<gomoku::TrainingGame>>> playing;
            while (batch < end && std::ssize(playing) < threads)
                playing.push_back(std::async(std::launch::async, gamesOf, batch++));
            for (auto& played : playing)
                std::ranges::move(played.get(), std::back_inserter(games));
            std::cerr << "Round " << round << " of " << plan.rounds << ": " << games.size() << " games\n";
        }
        const auto fit = [&] {
            const auto [fitted, loss] = large::fitRound(round, games, weights.get());
            std::cerr << "Round " << round << " of " << plan.rounds << ": value error " << loss.value
                      << ", choice error " << loss.choice << '\n';
            return large::textOf(*fitted);
        };
        weights = checkpoint(folder + QString("/weights-%1.txt").arg(round), fit, large::parseWeights);
        writeFile(output, large::textOf(*weights));
    }
}

} // namespace sanban::trainer
