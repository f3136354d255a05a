#pragma once

#include "core/learn/lesson.h"

namespace sanban {

/// Reads a lesson's file, which docs/lessons.md describes. The lesson gets no id. Throws Error, whose subject
/// begins with the number of the line at fault.
Lesson parseLesson(const Game& game, std::string_view text);

/// Reads a file that holds only the replies that a whole course shares. Throws as parseLesson does.
std::vector<Reply> parseReplies(const Game& game, std::string_view text);

} // namespace sanban
