#include "app/cli/json_lines.h"

#include "core/game/replay.h"
#include "core/record/text.h"

#include <QJsonDocument>

#include <iostream>

namespace sanban::cli {
namespace {

QJsonObject objectOf(const std::map<std::string, std::string>& entries) {
    QJsonObject object;
    for (const auto& [key, value] : entries)
        object[QString::fromStdString(key)] = QString::fromStdString(value);
    return object;
}

} // namespace

void flushOutput() {
    if (!std::cout.flush())
        throw std::runtime_error("The output could not be written.");
}

void printJson(const QJsonObject& object) {
    std::cout << QJsonDocument(object).toJson(QJsonDocument::Compact).constData() << '\n';
    flushOutput();
}

QJsonArray jsonOf(const State& state, const std::vector<Move>& moves) {
    QJsonArray texts;
    for (const Move move : moves)
        texts += QString::fromStdString(state.moveText(move));
    return texts;
}

QJsonArray jsonOfTexts(const std::vector<std::string>& texts) {
    QJsonArray array;
    for (const std::string& text : texts)
        array += QString::fromStdString(text);
    return array;
}

QJsonObject jsonOfGame(const Record& record, const Game& game) {
    const auto state = stateAt(game, record, record.tree.mainLine().back());
    const Seats seats = state->turn().arranged(record.seats);
    QJsonObject answer{{"game", QString::fromStdString(record.game)},
                       {"moves", jsonOfTexts(mainMoves(record))},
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

ExitStatus answerPositionLines(const Invocation& invocation,
                               const std::function<QJsonObject(const State&)>& answer) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    const Game& game = invocation.game();
    const Options options = invocation.gameOptions();
    ExitStatus status = Success;
    for (std::string line; std::getline(std::cin, line);) {
        if (line.starts_with(byteOrderMark))
            line.erase(0, byteOrderMark.size());
        try {
            printJson(answer(*parsePositionLine(game, options, line)));
        } catch (const Error& error) {
            printJson({{"error", QString::fromUtf8(error.what())}});
            status = BadInput;
        }
    }
    return status;
}

} // namespace sanban::cli
