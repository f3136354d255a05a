#pragma once

#include "app/cli/invocation.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sanban::cli {

/// Writes one line to standard output, and flushes it so that a script can hold a dialogue.
/// Throws if anything so far could not be written to standard output, as on a full disk.
void flushOutput();

/// Flushes, and throws as `flushOutput` does.
void printJson(const QJsonObject& object);

QJsonArray jsonOf(const State& state, const std::vector<Move>& moves);

/// Answers each position line on standard input. A bad line gets an error as its answer, and the run goes on.
ExitStatus answerPositionLines(const Invocation& invocation,
                               const std::function<QJsonObject(const State&)>& answer);

} // namespace sanban::cli
