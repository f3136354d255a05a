#include "app/cli/terminal.h"

#include "core/rules/text.h"
#include "core/support/words.h"

#include <iostream>

namespace sanban::cli {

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
        std::cout << wordsOf(*notes.prompt).toStdString() << '\n';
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

void printResult(const Outcome& outcome) {
    std::cout << "Result: " << idOf(outcome.result) << (outcome.winner() ? " wins" : "") << " ("
              << outcome.reason.id() << ")\n";
}

std::string commandIn(const std::string& line) {
    const auto words = splitWords(line);
    return words.size() == 1 ? std::string(words[0]) : line;
}

void obey(GameSession& session, const std::string& command) {
    const GameModel& model = session.model();
    if (command == "undo" && !model.canUndo()) {
        std::cout << "There is nothing to undo.\n";
    } else if (command == "undo") {
        session.undo();
    } else if (command == "resign") {
        session.resign();
    } else if (command == "moves") {
        for (const Move move : model.state().legalMoves())
            std::cout << model.state().moveText(move) << ' ';
        std::cout << '\n';
    } else if (const auto move = model.state().parseMove(command)) {
        session.submit(*move);
    } else {
        std::cout << reason::notAMove.words() << '\n';
    }
}

} // namespace sanban::cli
