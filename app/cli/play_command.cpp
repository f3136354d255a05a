#include "app/cli/commands.h"
#include "app/cli/sessions.h"
#include "core/model/engine_player.h"
#include "core/model/game_session.h"
#include "core/rules/text.h"
#include "core/search/level.h"

#include <iostream>

namespace sanban::cli {
namespace {

void printPosition(const State& state) {
    std::cout << '\n' << state.picture();
    const Notes notes = state.notes();
    if (notes.score)
        std::cout << "Score: " << (*notes.score)[0] << '-' << (*notes.score)[1] << '\n';
    for (const Mark& mark : notes.endangered)
        std::cout << mark.reason.words() << '\n';
    for (const Mark& mark : notes.forbidden)
        std::cout << "Forbidden: " << state.moveText(Move::at(mark.cell)) << " (" << mark.reason.id()
                  << ")\n";
    if (notes.prompt)
        std::cout << QString(notes.prompt->task.words())
                         .replace("%1", QString::number(notes.prompt->number))
                         .toStdString()
                  << '\n';
}

void narrate(const GameModel& model) {
    QObject::connect(&model, &GameModel::moved, [&](const LineEntry& entry) {
        std::cout << entry.number << ". " << idOf(entry.side) << " plays "
                  << model.record().tree[entry.node].step.text;
        for (const Reason remark : model.state().notes().remarks)
            std::cout << " [" << remark.id() << ']';
        std::cout << '\n';
    });
    QObject::connect(&model, &GameModel::passed, [](Side side) { std::cout << idOf(side) << " passes\n"; });
    QObject::connect(&model, &GameModel::illegalMove, [](Move, const Refusal& refusal) {
        std::cout << "Illegal move. " << refusal.reason.words() << '\n';
    });
    QObject::connect(&model, &GameModel::settled, [&] { printPosition(model.state()); });
}

/// False when the person leaves.
bool takePersonsTurn(GameSession& session) {
    const GameModel& model = session.model();
    std::cout << idOf(model.state().turn().actor)
              << " to move (a move, moves, undo, resign or quit): " << std::flush;
    std::string line;
    if (!std::getline(std::cin, line))
        return false;
    const auto words = splitWords(line);
    const std::string word = words.size() == 1 ? std::string(words[0]) : line;
    if (word == "quit")
        return false;
    if (word == "undo" && !model.canUndo()) {
        std::cout << "There is nothing to undo.\n";
    } else if (word == "undo") {
        session.undo();
    } else if (word == "resign") {
        session.resign();
    } else if (word == "moves") {
        for (const Move move : model.state().legalMoves())
            std::cout << model.state().moveText(move) << ' ';
        std::cout << '\n';
    } else if (const auto move = model.state().parseMove(word)) {
        session.submit(*move);
    } else {
        std::cout << reason::notAMove.words() << '\n';
    }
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
    const Outcome outcome = model.state().outcome();
    std::cout << "Result: " << idOf(outcome.result) << (outcome.winner() ? " wins" : "") << " ("
              << outcome.reason.id() << ")\n";
    return Success;
}

} // namespace sanban::cli
