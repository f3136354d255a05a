#pragma once

#include "core/game/game.h"
#include "core/game/record.h"

namespace sanban {

/// The step that a move makes in this state.
Step stepOf(const State& state, Move move);

/// Whether the step is a pass, in a state that allows nothing else.
bool isForcedPass(const State& state, const Step& step);

/// Plays a move as a record may hold it: a foul stands, and a forced pass before it may be left out.
/// Returns the steps made, in the game's own spelling. Throws Error, and then leaves the state as it was.
std::vector<Step> playRecorded(State& state, std::string_view moveText);

/// Takes one step of a record. A set-up replaces the state. Throws Error.
void applyStep(std::unique_ptr<State>& state, const Step& step, const Game& game, const Options& options);

/// Throws Error if a step on the way is illegal.
std::unique_ptr<State> stateAt(const Game& game, const Record& record, NodeId node);

/// The players at the end of the main line, by the side that each then holds.
Seats seatsBySide(const Game& game, const Record& record);

/// The last board on the way to a node, and the moves from there.
std::string positionLineAt(const Record& record, NodeId node);

/// A new record with the steps that lead to a node, and their comments and marks. Its head and view are at
/// their end.
Record recordUpTo(const Record& record, NodeId node);

/// The number of moves on the main line as a score sheet counts them, without forced passes.
int moveCountOf(const Game& game, const Record& record);

/// Reads `startpos` or a board, then optionally `moves` and the moves. Throws Error.
std::unique_ptr<State> parsePositionLine(const Game& game, const Options& options, std::string_view line);

/// The same line as a record, with its last move on show. Throws Error.
Record recordOfPositionLine(const Game& game, const Options& options, std::string_view line);

} // namespace sanban
