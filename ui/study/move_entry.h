#pragma once

#include "ui/study/study_context.h"

// How moves get into the tree in study: typed, clicked, or taken from an engine's line.
namespace sanban::ui {

struct TypedMoves {
    std::vector<Move> moves; ///< With any forced passes between them.
    QString problem;         ///< Why the text cannot be played. The moves are then of no use.
};

/// Reads moves from a position, in the notation of the command line, of the move list or of the board's
/// coordinates. Case, width, spaces and move numbers do not matter.
TypedMoves parseTypedMoves(const Presentation& presentation, const State& from, const QString& text);

/// Adds legal moves after the node `at` as one edit, and shows the position after `shown` of them. Returns
/// how many were new.
int addLine(GameModel& model, NodeId at, const std::vector<Move>& line, int shown);

/// Plays moves from the node on show. Where the tree has the mirror image of one, it follows that branch, and
/// turns the board so that the move appears where it was made.
void enterMoves(const StudyContext& context, const std::vector<Move>& moves);

} // namespace sanban::ui
