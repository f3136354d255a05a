#pragma once

#include "core/search/search.h"

namespace sanban {

/// Counts one thread's nodes and tells when its search must end.
class Budget {
public:
    explicit Budget(const Request& request) : m_limits(request.limits), m_stop(request.stop) {}

    /// Counts a node. False from the moment that the budget is spent.
    bool spend() {
        if (++m_nodes % nodesBetweenChecks == 0) {
            if (m_sharedCount != nullptr)
                *m_sharedCount += nodesBetweenChecks;
            check();
        }
        return !m_spent;
    }

    /// From now on only the time and the stop flag can end the search.
    void liftNodeLimit();
    /// Also adds the nodes to a count that another thread reads, a few hundred at a time.
    void shareCount(std::atomic<std::uint64_t>& count) { m_sharedCount = &count; }

    bool isSpent() const { return m_spent; }
    std::uint64_t nodes() const { return m_nodes; }

private:
    static constexpr std::uint64_t nodesBetweenChecks = 256;

    void check();

    Limits m_limits;
    const StopFlag* m_stop;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::uint64_t m_nodes = 0;
    std::atomic<std::uint64_t>* m_sharedCount = nullptr;
    bool m_spent = false;
};

} // namespace sanban
