#include "app/cli/commands.h"
#include "app/cli/json_lines.h"
#include "app/cli/record_input.h"
#include "app/games.h"
#include "core/game/replay.h"
#include "core/record/text.h"

#include <iostream>

namespace sanban::cli {
namespace {

QJsonObject objectOf(const std::map<std::string, std::string>& entries) {
    QJsonObject object;
    for (const auto& [key, value] : entries)
        object[QString::fromStdString(key)] = QString::fromStdString(value);
    return object;
}

QJsonObject describe(const Record& record, const Game& game) {
    const auto state = stateAt(game, record, record.tree.mainLine().back());
    QJsonArray moves;
    for (const std::string& move : mainMoves(record))
        moves += QString::fromStdString(move);
    const Seats seats = state->turn().arranged(record.seats);
    QJsonObject answer{{"game", QString::fromStdString(record.game)},
                       {"moves", moves},
                       {"position", QString::fromStdString(state->text())},
                       {"result", QString::fromUtf8(idOf(state->outcome().result))},
                       {"players", QJsonArray{nameOf(seats[0]), nameOf(seats[1])}}};
    if (state->outcome().isOver())
        answer["reason"] = state->outcome().reason.id();
    if (const auto score = state->notes().score)
        answer["score"] = QJsonArray{(*score)[0], (*score)[1]};
    if (!record.start.empty())
        answer["start"] = QString::fromStdString(record.start);
    if (!record.options.empty())
        answer["options"] = objectOf(record.options);
    if (!record.info.empty())
        answer["info"] = objectOf(record.info);
    return answer;
}

} // namespace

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
            printJson(describe(game.record, invocation.catalog().game(game.record.game)));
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
