#include "app/cli/commands.h"
#include "app/games.h"

#include <iostream>

namespace sanban::cli {

ExitStatus runEngine(Invocation& invocation) {
    constexpr int mostThreads = 256;
    invocation.addOption({"protocol",
                          "gomocup for gomoku, nboard (the default) or gtp for Othello, usi for dobutsu.",
                          "NAME"});
    invocation.addOption({"threads", "Threads to search with. The default is 1.", "N", "1"});
    invocation.parse();
    const int threads = Invocation::number("--threads", invocation.value("threads"), 1, mostThreads);
    const Game& game = invocation.game();
    // Reading must not flush the output, which a search's thread may be writing.
    std::cin.tie(nullptr);
    for (const Protocol& protocol : makeProtocols()) {
        if (protocol.game == game.id() &&
            (!invocation.isSet("protocol") || protocol.id == invocation.value("protocol").toStdString())) {
            protocol.serve(game, std::cin, std::cout, threads);
            return Success;
        }
    }
    throw UsageError("Sanban speaks no protocol '" + invocation.value("protocol") + "' for " +
                     invocation.positional(0) + '.');
}

} // namespace sanban::cli
