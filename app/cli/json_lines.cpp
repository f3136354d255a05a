#include "app/cli/json_lines.h"

#include "core/game/replay.h"

#include <QJsonDocument>

#include <iostream>

namespace sanban::cli {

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
