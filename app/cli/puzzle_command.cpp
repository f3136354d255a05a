#include "app/cli/commands.h"
#include "app/cli/json_lines.h"
#include "core/storage/puzzle_book.h"

namespace sanban::cli {

ExitStatus runPuzzles(Invocation& invocation) {
    invocation.addOption(
        {"retired", "List instead the old puzzles that only those who solved them still see."});
    invocation.parse();
    const bool wantsRetired = invocation.isSet("retired");
    const Game& game = invocation.game();
    const QString file = ":/puzzles/" + QString::fromUtf8(game.id()) + ".txt";
    for (const Puzzle& puzzle : PuzzleBook::readList(game, file)) {
        if (puzzle.isRetired() != wantsRetired)
            continue;
        QJsonObject line{{"position", QString::fromStdString(puzzle.board)},
                         {"line", jsonOfTexts(puzzle.line)},
                         {"themes", jsonOfTexts(puzzle.themes)},
                         {"rating", puzzle.rating}};
        if (!puzzle.tempting.empty())
            line["tempting"] = QString::fromStdString(puzzle.tempting);
        printJson(line);
    }
    return Success;
}

} // namespace sanban::cli
