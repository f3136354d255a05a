#pragma once

#include "core/rules/reason.h"
#include "core/search/data_folders.h"
#include "core/search/search.h"

namespace sanban {

namespace reason {
inline constexpr auto cancelled = Reason("cancelled", "It was cancelled.");
} // namespace reason

/// Lets the caller of a long read or write follow its progress and cancel it. Both members are optional.
struct Monitor {
    const StopFlag* stop = nullptr;
    ProgressCallback progress;

    /// Throws RecordError with reason::cancelled if the flag is set.
    void check() const;
    /// Checks the flag, and reports the share that is done.
    void report(double share) const;
    /// For a loop over many small items: it checks the flag each time, but reports only now and then.
    void step(std::int64_t done, std::int64_t total) const;
    /// A monitor for one stage of the work, whose progress from 0 to 1 is reported as `from` to `to`.
    Monitor stage(double from, double to) const;
};

} // namespace sanban
