#pragma once

#include "core/learn/condition.h"

namespace sanban {

/// In the winner's moves. `wins-in` tries every move, so a longer search would keep the pupil waiting.
inline constexpr int longestSearchedWin = 4;

/// The test behind one kind of Condition. Each is put to the rules or the engine of any game.
struct Predicate {
    enum class Takes { Nothing, Cells, Moves, Ids, AnyIds, Amount, Depth, Verdict, Conditions };

    std::string_view name;
    Takes takes = Takes::Nothing;
    /// It may give `evidence` a line that begins with the move, and marks for the end of that line.
    bool (*test)(const Condition& condition, const Trial& trial, Feedback& evidence) = nullptr;
    bool playsTheMove = true; ///< Then it is false of any illegal move.
};

/// Null if there is none of that name.
const Predicate* findPredicate(std::string_view name);

} // namespace sanban
