#include "app/cli/commands.h"
#include "app/cli/json_lines.h"
#include "app/cli/record_input.h"
#include "app/games.h"

#include <iostream>

namespace sanban::cli {

ExitStatus runShow(Invocation& invocation) {
    addEncodingOption(invocation);
    invocation.parse();
    const auto games = readInput(invocation, makeRecordIo(invocation.catalog()));
    WarningLog warnings(invocation.positional(0));
    ExitStatus status = Success;
    for (int index = 0; index < games->size(); ++index) {
        const LoadedGame game = games->read(index);
        warnings.add(index, game);
        if (!game.fault) {
            printJson(jsonOfGame(game.record, invocation.catalog().game(game.record.game)));
            continue;
        }
        // A file whose only game is bad is a bad file, and gets no answer.
        if (games->size() > 1)
            printJson({{"error", game.fault->error.message()}});
        std::cerr << "sanban-cli: " << game.fault->error.what() << '\n';
        status = BadInput;
    }
    warnings.print();
    return status;
}

} // namespace sanban::cli
