#include "core/dobutsu/table/thread_pool.h"

#include <algorithm>
#include <future>
#include <thread>

namespace sanban::dobutsu {

ThreadPool::ThreadPool(const StopFlag& stop, ProgressCallback progress, int threads)
    : m_stop(stop), m_progress(std::move(progress)),
      m_threads(threads > 0 ? threads : static_cast<int>(std::thread::hardware_concurrency())) {}

ThreadPool ThreadPool::stage(double from, double to) const {
    const auto report = [progress = m_progress, from, to](double share) {
        if (progress)
            progress(std::min(to, from + (to - from) * share));
    };
    return {m_stop, report, m_threads};
}

void ThreadPool::parallelFor(std::size_t count, const std::function<void(std::size_t)>& part) const {
    std::atomic<std::size_t> next = 0;
    const auto work = [&](bool reports) {
        try {
            for (std::size_t number = next++; number < count; number = next++) {
                if (m_stop)
                    throw Stopped();
                if (reports && m_progress)
                    m_progress(static_cast<double>(number) / static_cast<double>(count));
                part(number);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    // Each future waits for its thread when it is destroyed, so an exception leaves none running.
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < m_threads; ++thread)
        others.push_back(std::async(std::launch::async, work, false));
    work(true);
    for (auto& other : others)
        other.get();
}

} // namespace sanban::dobutsu
