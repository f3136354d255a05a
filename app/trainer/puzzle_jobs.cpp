#include "app/games.h"
#include "app/trainer/jobs.h"
#include "core/puzzle/finder.h"
#include "core/record/files.h"
#include "core/support/folders.h"

#include <iostream>

namespace sanban::trainer {

void findGamePuzzles(QCommandLineParser& parser) {
    parser.addOptions({{"output", "Where the puzzles go.", "FILE"},
                       {"count", "How many. Each theme's share is rounded up.", "N", "500"},
                       {"games", "The most games to look through.", "N", "100000"},
                       {"seed", "Another number gives other puzzles.", "N", "1"},
                       {"keep", "Won boards, one a line, that must stay in the list.", "FILE"}});
    parse(parser);
    const QString output = required(parser, "output");
    PuzzleOrder order{positiveNumber(parser, "count"), positiveNumber(parser, "games"),
                      static_cast<std::uint64_t>(positiveNumber(parser, "seed"))};
    if (parser.isSet("keep")) {
        const QString file = parser.value("keep");
        for (const QByteArray& line : inFile(file, [&] { return readBytes(file); }).split('\n')) {
            if (!line.trimmed().isEmpty())
                order.keptBoards.push_back(line.trimmed().toStdString());
        }
    }
    const Catalog catalog = makeCatalog(standardDataFolders());
    const auto rules = makePuzzleRules(catalog.game(parser.positionalArguments().front().toStdString()));
    int count = 0;
    const std::vector<Puzzle> puzzles = findPuzzles(*rules, order, [&count](const Puzzle& puzzle, int games) {
        if (puzzle.isRetired())
            return;
        std::cerr << "Puzzle " << ++count << ", after " << games << " games: " << puzzle.themes.front()
                  << ", rated " << puzzle.rating << '\n';
    });
    std::string text;
    for (const Puzzle& puzzle : puzzles)
        text += puzzle.text();
    writeFile(output, text);
    if (count < order.count)
        std::cerr << "The games ran out before every theme had its share.\n";
}

} // namespace sanban::trainer
