#pragma once

#include "core/gomoku/coaching/course.h"

// The reasons that rest on who attacks in a line, and on what each side has left to attack with.

namespace sanban::gomoku {

/// Names the better block, if the two moves stop an open three in different places. The caller must have
/// found that the played one is the worse.
std::optional<Finding> wrongBlockOf(const Course& played, const Course& best);

/// A fault of attack, defence or shape. Any two lines differ in some such way, so there is none unless the
/// played line also leaves the mover with less of the attack, or `isDecided` says that it ends worse.
std::optional<Finding> faultOfPlay(const Course& played, const Course& best, bool isDecided);

} // namespace sanban::gomoku
