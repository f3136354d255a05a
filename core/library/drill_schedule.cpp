#include "core/library/drill_schedule.h"

namespace sanban {

DrillSchedule::DrillSchedule(const Repertoire& repertoire, const std::vector<Attempt>& attempts,
                             const QDateTime& now) {
    enum class Urgency : std::uint8_t { Missed, New, Due, Resting };
    std::map<QString, Repetition> repetitions = repetitionsOf(attempts, repertoire.game().id());
    // The log's order tells apart attempts that were made in the same second.
    std::map<QString, int> lastPlaces;
    for (int place = 0; place < std::ssize(attempts); ++place)
        lastPlaces[attempts[place].key] = place;
    std::pair<Urgency, int> best;
    for (int index = 0; index < std::ssize(repertoire.lines()); ++index) {
        const QString& key = repertoire.lines()[index].key;
        const Repetition& repetition = repetitions[key];
        const Urgency urgency = repetition.attempts() == 0 ? Urgency::New
                                : !repetition.isDue(now)   ? Urgency::Resting
                                : repetition.hasFailed()   ? Urgency::Missed
                                                           : Urgency::Due;
        fresh += urgency == Urgency::New ? 1 : 0;
        due += urgency == Urgency::Missed || urgency == Urgency::Due ? 1 : 0;
        if (const std::pair rank(urgency, lastPlaces[key]); !next || rank < best) {
            best = rank;
            next = index;
        }
    }
}

} // namespace sanban
