#include "core/storage/repetition.h"

namespace sanban {
namespace {

constexpr int secondsAfterFailure = 10 * 60;
constexpr std::array daysAfterSuccess{1, 3, 7, 21};

} // namespace

void Repetition::add(const Attempt& attempt) {
    if (!attempt.isClean) {
        m_hasFailed = true;
        m_successes = 0;
        m_due = attempt.time.addSecs(secondsAfterFailure);
    } else if (isDue(attempt.time)) {
        // Whole days, so that what was solved in the evening is there the next morning.
        if (m_successes < std::ssize(daysAfterSuccess))
            m_due = attempt.time.toLocalTime().date().addDays(daysAfterSuccess[m_successes]).startOfDay();
        ++m_successes;
    }
    ++m_attempts;
    m_lastTried = attempt.time;
}

bool Repetition::isLearnt() const {
    return m_successes > std::ssize(daysAfterSuccess);
}

std::map<QString, Repetition> repetitionsOf(const std::vector<Attempt>& attempts, std::string_view game) {
    std::map<QString, Repetition> repetitions;
    for (const Attempt& attempt : attempts) {
        if (attempt.game == game)
            repetitions[attempt.key].add(attempt);
    }
    return repetitions;
}

} // namespace sanban
