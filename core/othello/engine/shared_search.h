#pragma once

#include "core/othello/engine/effort.h"
#include "core/search/search.h"

#include <condition_variable>
#include <mutex>
#include <span>

namespace sanban::othello {

struct Candidate {
    Bits flips;
    int square;
    int cost; ///< The cheapest is searched first.
};

/// A node whose first move has been searched, and whose other moves any thread may take (Feldmann's Young
/// Brothers Wait). It lives on its owner's stack. SharedSearch's mutex guards the members that change.
struct SplitPoint {
    const SplitPoint* parent;
    const Node& node;
    Effort effort;
    int alpha;
    int beta;
    Choice best;
    std::span<const Candidate> waiting;
    int helpers = 0;
    std::atomic<bool> isCut = false;
};

/// What the threads of one search share: its limits, its node count and its open split points.
class SharedSearch {
public:
    struct Task {
        Candidate move;
        int alpha;
    };

    explicit SharedSearch(const Request& request);

    int size() const { return m_size; }

    /// Adds to the count of nodes, and stops the search if a limit is reached.
    void spend(std::uint64_t nodes);
    std::uint64_t nodes() const { return m_nodes; }
    /// Whether that much of the time or the nodes is spent.
    bool hasSpent(int percent) const;
    bool isStopped() const { return m_stopped.load(std::memory_order_relaxed); }
    /// Whether work below `split`, which may be null, has become useless.
    bool isAbandoned(const SplitPoint* split) const {
        for (; split != nullptr; split = split->parent) {
            if (split->isCut.load(std::memory_order_relaxed))
                return true;
        }
        return isStopped();
    }

    void open(SplitPoint& split);
    std::optional<Task> take(SplitPoint& split);
    void report(SplitPoint& split, Choice result);

    /// Waits for a split point that has work, and returns it. The caller must `leave` it afterwards. A thread
    /// that passes its own split point gets only work below that, and gets null once all its helpers have
    /// left, which closes the split point. A thread that passes null gets null after `dismiss`.
    SplitPoint* join(SplitPoint* own);
    void leave(SplitPoint& split);
    void dismiss();

private:
    SplitPoint* largestOpenBelow(const SplitPoint* own) const;
    void announce();

    Limits m_limits;
    const StopFlag* m_stop;
    int m_size;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::atomic<bool> m_stopped = false;

    /// The alignment prevents false sharing with `m_stopped`, which every node reads.
    alignas(64) std::atomic<std::uint64_t> m_nodes = 0;
    std::atomic<unsigned> m_announcements = 0;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::vector<SplitPoint*> m_open;
    bool m_dismissed = false;
};

} // namespace sanban::othello
