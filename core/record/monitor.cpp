#include "core/record/monitor.h"

#include "core/record/record_error.h"

#include <algorithm>

namespace sanban {

void Monitor::check() const {
    if (stop != nullptr && *stop)
        throw RecordError(Error(reason::cancelled));
}

void Monitor::report(double share) const {
    check();
    if (progress)
        progress(std::clamp(share, 0.0, 1.0));
}

void Monitor::step(std::int64_t done, std::int64_t total) const {
    constexpr std::int64_t stepsBetweenReports = 1024;
    if (total > 0 && done % stepsBetweenReports == 0)
        report(static_cast<double>(done) / static_cast<double>(total));
    else
        check();
}

Monitor Monitor::stage(double from, double to) const {
    if (!progress)
        return *this;
    return {stop, [whole = progress, from, to](double share) { whole(from + share * (to - from)); }};
}

} // namespace sanban
