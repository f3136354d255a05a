#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>

namespace sanban {

/// Times `action` for each index below `count`, and prints the spread. `prepare` runs before each, untimed.
inline void printTimes(const char* name, int count, const std::function<void(int)>& action,
                       const std::function<void(int)>& prepare = {}) {
    std::vector<double> times;
    for (int index = 0; index < count; ++index) {
        if (prepare)
            prepare(index);
        QElapsedTimer timer;
        timer.start();
        action(index);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    std::printf("  %-24s median %6.2f ms, 95th percentile %6.2f ms, 99th %6.2f ms, worst %6.2f ms\n", name,
                times[count / 2], times[count * 95 / 100], times[count * 99 / 100], times.back());
}

} // namespace sanban
