#pragma once

#include "core/search/data_folders.h"
#include "core/search/search.h"

namespace sanban::dobutsu {

/// Runs the parts of a long job in parallel, with progress and cancellation. Its threads last for one call of
/// `parallelFor`. Each part must be short, because a stop waits for the parts that have begun.
class ThreadPool {
public:
    /// Thrown when the job has been told to stop.
    struct Stopped {};

    /// If `threads` is 0, it uses one thread for each core.
    ThreadPool(const StopFlag& stop, ProgressCallback progress, int threads = 0);

    /// A pool for one stage of the job, whose progress is reported as running from `from` to `to`.
    ThreadPool stage(double from, double to) const;
    /// A pool that runs the parts in order, on the calling thread.
    ThreadPool singleThreaded() const { return {m_stop, m_progress, 1}; }
    /// Does parts 0 to count - 1 in any order, reporting progress. Throws what a part throws, or Stopped.
    void parallelFor(std::size_t count, const std::function<void(std::size_t)>& part) const;

private:
    const StopFlag& m_stop;
    ProgressCallback m_progress;
    int m_threads;
};

} // namespace sanban::dobutsu
