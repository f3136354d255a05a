#include "app/cli/commands.h"
#include "app/cli/sessions.h"
#include "app/cli/terminal.h"
#include "core/model/engine_player.h"
#include "core/model/game_session.h"
#include "core/search/level.h"

#include <iostream>

namespace sanban::cli {
namespace {

/// False when the person leaves.
bool takePersonsTurn(GameSession& session) {
    std::cout << idOf(session.model().state().turn().actor)
              << " to move (a move, moves, undo, resign or quit): " << std::flush;
    std::string line;
    if (!std::getline(std::cin, line) || commandIn(line) == "quit")
        return false;
    obey(session, commandIn(line));
    return true;
}

} // namespace

ExitStatus runPlay(Invocation& invocation) {
    invocation.addOption({"first", "human (the default) or a computer player.", "P", "human"});
    invocation.addOption({"second", "human or a computer player. The default is level3.", "P", "level3"});
    invocation.addGameOptions();
    invocation.addSearchOptions();
    invocation.parse();
    Record record{.options = invocation.gameOptions()};
    record.seats[0].player = invocation.player("first", true);
    record.seats[1].player = invocation.player("second", true);
    const Request request = invocation.request();
    if (record.seats[0].playerId().level == topLevel || record.seats[1].playerId().level == topLevel)
        prepareEngine(invocation.game());

    const Game& game = invocation.game();
    GameSession session(game, record,
                        {localPlayers(game, std::make_shared<Thinker>(game, request), Pace::instant())});
    const GameModel& model = session.model();
    narrate(model);
    printPosition(model.state());
    for (waitForComputers(session); !model.isFinished(); waitForComputers(session)) {
        if (!takePersonsTurn(session)) {
            std::cout << '\n';
            return Success;
        }
    }
    printResult(model.state().outcome());
    return Success;
}

} // namespace sanban::cli
