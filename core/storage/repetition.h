#pragma once

#include "core/storage/progress.h"

namespace sanban {

/// Spaced repetition of one exercise, by Leitner's boxes. A failure brings it back in ten minutes. Each
/// success after that brings it back later: in 1, 3, 7 and 21 days, and then no more.
class Repetition {
public:
    /// Takes the attempts in the order in which they were made. A success before the exercise is due does not
    /// lengthen the interval, because it shows only short-term memory.
    void add(const Attempt& attempt);

    int attempts() const { return m_attempts; }
    bool hasFailed() const { return m_hasFailed; }
    bool isLearnt() const;
    /// An exercise that was never tried is due.
    bool isDue(const QDateTime& now) const { return !isLearnt() && (m_attempts == 0 || m_due <= now); }
    // Both are invalid before the first attempt.
    const QDateTime& due() const { return m_due; }
    const QDateTime& lastTried() const { return m_lastTried; }

private:
    int m_attempts = 0;
    int m_successes = 0; ///< Since the last failure.
    bool m_hasFailed = false;
    QDateTime m_due;
    QDateTime m_lastTried;
};

/// By key, for every exercise of that game that has been tried.
std::map<QString, Repetition> repetitionsOf(const std::vector<Attempt>& attempts, std::string_view game);

} // namespace sanban
