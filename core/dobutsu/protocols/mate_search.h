#pragma once

#include "core/dobutsu/board.h"

#include <functional>

namespace sanban::dobutsu {

/// The shortest mate in which every move of the side to move is a check, against the longest defence. A lion
/// is mated when it will be caught whatever its side does. The line is empty if there is no such mate, and
/// there is no answer if `mustStop` says so first.
std::optional<std::vector<Move>> findMate(const Board& board, const std::function<bool()>& mustStop);

} // namespace sanban::dobutsu
