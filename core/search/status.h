#pragma once

#include <chrono>
#include <cstdint>

namespace sanban {

/// How far a running search has come.
struct SearchStatus {
    int depth = 0;
    std::uint64_t nodes = 0;
    std::chrono::milliseconds time{0}; ///< That those nodes took.

    std::uint64_t nodesPerSecond() const { return time.count() > 0 ? nodes * 1000 / time.count() : 0; }
    bool operator==(const SearchStatus&) const = default;
};

/// Measures the time since it was made.
class Stopwatch {
public:
    std::chrono::milliseconds elapsed() const {
        return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - m_start);
    }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace sanban
