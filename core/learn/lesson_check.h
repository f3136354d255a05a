#pragma once

#include "core/learn/lesson.h"

namespace sanban {

/// What a check of a lesson looked at, and what it found wrong.
struct LessonReport {
    int answers = 0;
    int wrongTries = 0;              ///< Legal and illegal.
    std::vector<std::string> faults; ///< In English. Each begins with a line's number.
};

/// Tries every move at every step of every task. The answers must be exactly the moves that meet the step's
/// goal, every legal wrong try must get a reply whose claims hold, and a step must have no reply that is
/// never given. Throws Error.
LessonReport checkLesson(const Game& game, Engine& engine, const Lesson& lesson);

} // namespace sanban
