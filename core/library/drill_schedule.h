#pragma once

#include "core/library/repertoire.h"
#include "core/storage/repetition.h"

namespace sanban {

/// Which of a repertoire's lines wait to be drilled, given the attempts at them so far.
struct DrillSchedule {
    DrillSchedule(const Repertoire& repertoire, const std::vector<Attempt>& attempts, const QDateTime& now);

    int due = 0;   ///< Lines that were tried before, and whose time has come again.
    int fresh = 0; ///< Lines that were never tried.
    /// The index of a line. Missed lines that are due come first, then new ones, then the rest that are due.
    /// If none waits, it is the one that was tried longest ago. None only if there are no lines.
    std::optional<int> next;
};

} // namespace sanban
