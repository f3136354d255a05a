#pragma once

#include "core/coach/task.h"

namespace sanban {

namespace reason {
inline constexpr auto badCondition = Reason("bad-condition", "There is no such condition.");
inline constexpr auto badArguments =
    Reason("bad-arguments", "The words after this condition are missing or do not suit it.");
inline constexpr auto badBrackets = Reason("bad-brackets", "The brackets do not match.");
inline constexpr auto needsEngine =
    Reason("needs-engine", "This condition asks the engine, so the task must list its answers.");
} // namespace reason

struct Predicate;

/// Something that is true or false of a move, such as `makes three` or `not allows(wins)`. Lessons say with
/// these why an answer is right and which reply a wrong try gets. docs/lessons.md lists them.
struct Condition {
    const Predicate* predicate = nullptr;
    bool isNegated = false;
    std::vector<std::string> arguments;
    std::vector<Condition> ofReply; ///< What stands in the brackets of `allows`.
};

/// All of them must hold.
using Conditions = std::vector<Condition>;

/// A move that is put to the test.
struct Trial {
    const State& state;
    Move move;
    Engine* engine = nullptr; ///< Without one, a condition that needs it throws Error.
    Request request;
};

/// Reads conditions that are separated by commas. Any state of the right game and size will do for checking
/// their cells and moves. Throws Error.
Conditions parseConditions(const State& state, std::string_view text);

/// If all the conditions hold, what shows it on the board, which may be nothing. An illegal move meets them
/// only if one of them is `refused`. Throws Error.
std::optional<Feedback> match(const Conditions& conditions, const Trial& trial);

/// The legal moves, and then every illegal one that a hand can make on the board.
std::vector<Move> possibleTries(const State& state);

} // namespace sanban
