#include "app/cli/commands.h"
#include "app/cli/json_lines.h"
#include "app/games.h"
#include "core/model/thinker.h"
#include "core/support/folders.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <iostream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace sanban::cli {
namespace {

struct Command {
    const char* synopsis;
    const char* summary;
    ExitStatus (*run)(Invocation&);
};

constexpr std::array commands{
    Command{"play GAME", "Play a game in the terminal.", runPlay},
    Command{"host GAME", "Host one game for a friend on another computer or in a browser.", runHost},
    Command{"join INVITATION", "Join a game that someone hosts.", runJoin},
    Command{"inspect GAME", "For each position line, print what the rules say.", runInspect},
    Command{"best GAME", "For each position line, print a computer player's move.", runBest},
    Command{"solve GAME", "For each position line, print its exact value.", runSolve},
    Command{"perft GAME DEPTH", "Count the move sequences of that length from the start.", runPerft},
    Command{"show FILE", "Print one line of JSON for each game in a record file.", runShow},
    Command{"convert IN OUT", "Write IN in the format of OUT's extension.", runConvert},
    Command{"review FILE", "Grade each move of the file's first game.", runReview},
    Command{"engine GAME", "Act as an engine for other programs: Gomocup, NBoard, GTP or USI.", runEngine},
    Command{"match GAME", "Play two computer players against each other, and print the score.", runMatch},
    Command{"bench", "Run fixed searches, and print their nodes, signature and speed.", runBench},
    Command{"prepare GAME", "Make the data that the game's engine needs, unless it is there.", runPrepare},
    Command{"lessons GAME PATH", "Check a lesson's file, or a folder of them, against the rules.",
            runLessons},
    Command{"puzzles GAME", "Print one line of JSON for each puzzle that ships with Sanban.", runPuzzles},
    Command{"library add PATH...", "Import record files, and folders of them, into the library.",
            runLibraryAdd},
    Command{"library find GAME", "Print one line of JSON for each of the library's games that fits.",
            runLibraryFind},
    Command{"library export GAME OUT", "Write those games to a file, or into a folder.", runLibraryExport},
    Command{"library list", "Print the library's collections.", runLibraryList},
    Command{"library rename OLD NEW", "Give a collection another name.", runLibraryRename},
    Command{"library remove NAME", "Remove a collection, and the games that no other has.", runLibraryRemove},
    Command{"explore GAME", "For each position line, print what the library's games played there.",
            runExplore},
};

void printHelp(std::ostream& out, const Catalog& catalog) {
    out << "Usage: sanban-cli COMMAND [options]\nSanban's board games, with no display.\n\nCommands:\n";
    for (const Command& command : commands)
        out << "  " << QString(command.synopsis).leftJustified(25).toStdString() << command.summary << '\n';
    out << "\nGAME is one of:";
    for (const auto& game : catalog.games)
        out << ' ' << game->id();
    out << "\nPosition lines are read from standard input: `startpos` or a board, then optionally\n"
           "`moves` and the moves. Each is answered by one line of JSON.\n\n"
           "  --help     Show this help. After a command, show that command's options.\n"
           "  --version  Show the version.\n";
}

ExitStatus run(QStringList arguments) {
    const Catalog catalog = makeCatalog(standardDataFolders());
    const auto enginesEnd = qScopeGuard(Thinker::waitForAll);
    if (arguments.size() < 2) {
        printHelp(std::cerr, catalog);
        return BadUsage;
    }
    // The one option that is as natural before the command as after it.
    if (arguments.size() > 2 && arguments[1] == "--verbose")
        arguments.swapItemsAt(1, 2);
    QString name = arguments.takeAt(1);
    // The library's commands have two words.
    if (name == "library") {
        if (arguments.size() < 2)
            throw UsageError("Expected: library add, find, export, list, rename or remove.");
        name = arguments[1].startsWith('-') ? arguments[1] : name + ' ' + arguments.takeAt(1);
    }
    if (name == "--help" || name == "-h") {
        printHelp(std::cout, catalog);
        return Success;
    }
    if (name == "--version" || name == "-v") {
        std::cout << "sanban-cli " << QCoreApplication::applicationVersion().toStdString() << '\n';
        return Success;
    }
    for (const Command& command : commands) {
        if (Invocation::nameIn(command.synopsis) == name) {
            Invocation invocation(catalog, arguments, command.synopsis, command.summary);
            return command.run(invocation);
        }
    }
    throw UsageError("There is no command '" + name + "'.");
}

} // namespace
} // namespace sanban::cli

int main(int argc, char** argv) {
    using namespace sanban::cli;
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleCP(CP_UTF8);
#endif
    const QCoreApplication application(argc, argv);
    sanban::nameApplication();
    try {
        const ExitStatus status = run(QCoreApplication::arguments());
        flushOutput();
        return status;
    } catch (const UsageError& error) {
        std::cerr << "sanban-cli: " << error.what() << "\nSee `sanban-cli --help`.\n";
        return BadUsage;
    } catch (const std::exception& error) {
        std::cerr << "sanban-cli: " << error.what() << '\n';
        return BadInput;
    }
}
