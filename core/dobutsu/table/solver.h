#pragma once

#include "core/dobutsu/table/solution.h"

namespace sanban::dobutsu {

/// Solves the game by retrograde analysis. Throws ThreadPool::Stopped.
Solution solve(const ThreadPool& pool);

} // namespace sanban::dobutsu
