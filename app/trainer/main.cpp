#include "app/trainer/jobs.h"
#include "core/support/folders.h"

#include <array>
#include <iostream>

namespace sanban::trainer {
namespace {

struct Job {
    const char* name;
    const char* summary;
    void (*run)(QCommandLineParser&);
};

constexpr std::array jobs{
    Job{"gomoku weights", "Learn the evaluation and the order of moves, by self-play.", trainGomokuWeights},
    Job{"gomoku network", "Learn the large network of the full engine, by self-play.", trainGomokuNetwork},
    Job{"othello weights", "Learn the evaluation from nothing, by self-play.", trainOthelloWeights},
    Job{"othello network", "Learn the network of the full engine, by self-play.", trainOthelloNetwork},
    Job{"othello openings", "List balanced eight-move openings.", findOthelloOpenings},
    Job{"othello probcut", "Measure how well shallow searches predict deep ones.", surveyOthelloDepths},
    Job{"GAME puzzles", "Find, prove and rate puzzles in each of the game's themes.", findGamePuzzles},
};

void printHelp(std::ostream& out) {
    out << "Usage: sanban-train GAME JOB [options]\nMakes the data of Sanban's engines.\n\n";
    for (const Job& job : jobs)
        out << "  " << QString(job.name).leftJustified(18).toStdString() << job.summary << '\n';
    out << "\n  --help     Show this help. After a job, show that job's options.\n"
           "  --version  Show the version.\n";
}

void run(const QStringList& arguments) {
    const QString name = arguments.mid(1, 2).join(' ');
    if (name == "--help" || name == "-h")
        return printHelp(std::cout);
    if (name == "--version" || name == "-v") {
        std::cout << "sanban-train " << QCoreApplication::applicationVersion().toStdString() << '\n';
        return;
    }
    for (const Job& job : jobs) {
        if (name == QString(job.name).replace("GAME", arguments.value(1))) {
            QCommandLineParser parser;
            parser.setApplicationDescription(job.summary);
            parser.addPositionalArgument(job.name, "The game and the job.");
            parser.addHelpOption();
            return job.run(parser);
        }
    }
    throw UsageError(name.isEmpty() ? "A game and a job are needed." : "There is no job '" + name + "'.");
}

} // namespace
} // namespace sanban::trainer

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    sanban::nameApplication();
    try {
        sanban::trainer::run(QCoreApplication::arguments());
        return 0;
    } catch (const sanban::trainer::UsageError& error) {
        std::cerr << "sanban-train: " << error.what() << "\nSee `sanban-train --help`.\n";
        return 2;
    } catch (const std::exception& error) {
        std::cerr << "sanban-train: " << error.what() << '\n';
        return 1;
    }
}
