#pragma once

#include "core/dobutsu/table/contents.h"
#include "core/dobutsu/table/thread_pool.h"

namespace sanban::dobutsu {

/// Solves the game and packs the result, the same for any number of threads. Throws ThreadPool::Stopped.
Contents generateTable(const ThreadPool& pool);

} // namespace sanban::dobutsu
