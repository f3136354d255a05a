#pragma once

#include "app/cli/invocation.h"
#include "core/game/record.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sanban::cli {

/// Throws if anything so far could not be written to standard output, as on a full disk.
void flushOutput();

/// Writes one line, and flushes it so that a script can hold a dialogue. Throws as `flushOutput` does.
void printJson(const QJsonObject& object);

QJsonArray jsonOf(const State& state, const std::vector<Move>& moves);
QJsonArray jsonOfTexts(const std::vector<std::string>& texts);
/// A record's main line, players and result, as `show` prints them.
QJsonObject jsonOfGame(const Record& record, const Game& game);

/// Answers each position line on standard input. A bad line gets an error as its answer, and the run goes on.
ExitStatus answerPositionLines(const Invocation& invocation,
                               const std::function<QJsonObject(const State&)>& answer);

} // namespace sanban::cli
