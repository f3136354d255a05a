#pragma once

#include "core/model/game_session.h"

/// A person's game in the terminal.
namespace sanban::cli {

void printPosition(const State& state);
/// Prints each move and position of the model from now on.
void narrate(const GameModel& model);
void printResult(const Outcome& outcome);

/// The line's only word, or else the whole line.
std::string commandIn(const std::string& line);
/// Carries out a move, `moves`, `undo` or `resign`, or says why not.
void obey(GameSession& session, const std::string& command);

} // namespace sanban::cli
