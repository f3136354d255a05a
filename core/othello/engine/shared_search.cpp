#include "core/othello/engine/shared_search.h"

#include <algorithm>
#include <thread>

namespace sanban::othello {
namespace {

constexpr int mostThreads = 64;
constexpr int mostTimesTheAverage = 3;

bool isBelow(const SplitPoint* split, const SplitPoint* ancestor) {
    while (split != nullptr && split != ancestor)
        split = split->parent;
    return split == ancestor;
}

} // namespace

SharedSearch::SharedSearch(const Request& request)
    : m_limits(request.limits), m_stop(request.stop),
      m_size(request.goal == Goal::Repeat ? 1 : std::clamp(request.limits.threads, 1, mostThreads)) {
    if (request.goal == Goal::Play && request.limitsAreAverages) {
        m_limits.time *= mostTimesTheAverage;
        m_limits.nodes *= mostTimesTheAverage;
    }
}

void SharedSearch::spend(std::uint64_t nodes) {
    m_nodes += nodes;
    if ((m_stop != nullptr && *m_stop) || hasSpent(100))
        m_stopped = true;
}

bool SharedSearch::hasSpent(int percent) const {
    return (m_limits.nodes > 0 && m_nodes * 100 / percent >= m_limits.nodes) ||
           (m_limits.time.count() > 0 &&
            (std::chrono::steady_clock::now() - m_start) * 100 / percent >= m_limits.time);
}

void SharedSearch::open(SplitPoint& split) {
    const std::lock_guard lock(m_mutex);
    m_open.push_back(&split);
    announce();
}

std::optional<SharedSearch::Task> SharedSearch::take(SplitPoint& split) {
    const std::lock_guard lock(m_mutex);
    if (split.waiting.empty() || isAbandoned(&split))
        return std::nullopt;
    const Task task{split.waiting.front(), std::max(split.alpha, split.best.value)};
    split.waiting = split.waiting.subspan(1);
    return task;
}

void SharedSearch::report(SplitPoint& split, Choice result) {
    const std::lock_guard lock(m_mutex);
    if (result.value > split.best.value)
        split.best = result;
    if (result.value >= split.beta)
        split.isCut = true;
}

SplitPoint* SharedSearch::join(SplitPoint* own) {
    // Work usually turns up sooner than a sleeping thread can be woken.
    constexpr int looksBeforeSleep = 500;
    std::unique_lock lock(m_mutex);
    while (own != nullptr ? own->helpers > 0 : !m_dismissed) {
        if (SplitPoint* split = largestOpenBelow(own)) {
            ++split->helpers;
            return split;
        }
        const auto hasNews = [this, seen = m_announcements.load()] { return m_announcements != seen; };
        lock.unlock();
        for (int look = 0; look < looksBeforeSleep && !hasNews(); ++look)
            std::this_thread::yield();
        lock.lock();
        m_wake.wait(lock, hasNews);
    }
    std::erase(m_open, own);
    return nullptr;
}

void SharedSearch::leave(SplitPoint& split) {
    const std::lock_guard lock(m_mutex);
    --split.helpers;
    announce();
}

void SharedSearch::dismiss() {
    const std::lock_guard lock(m_mutex);
    m_dismissed = true;
    announce();
}

SplitPoint* SharedSearch::largestOpenBelow(const SplitPoint* own) const {
    SplitPoint* largest = nullptr;
    for (SplitPoint* split : m_open) {
        if (!split->waiting.empty() && isBelow(split, own) && !isAbandoned(split) &&
            (largest == nullptr || split->effort.depth > largest->effort.depth))
            largest = split;
    }
    return largest;
}

void SharedSearch::announce() {
    ++m_announcements;
    m_wake.notify_all();
}

} // namespace sanban::othello
