#include "core/storage/progress.h"

#include "core/coach/auto_level.h"

namespace sanban {

int Progress::autoLevel(std::string_view game) const {
    for (const HistoryEntry& entry : history) {
        if (entry.game != game || entry.wasCounted)
            continue;
        if (const auto level = autoLevelAfter(entry.seats, entry.result, entry.wasHelped))
            return *level;
    }
    const auto inherited = achievements.inheritedAutoLevels.find(std::string(game));
    return inherited == achievements.inheritedAutoLevels.end() ? firstAutoLevel : inherited->second;
}

std::map<std::string, Tally> talliesOf(const std::vector<HistoryEntry>& history, std::string_view game) {
    std::map<std::string, Tally> tallies;
    for (const HistoryEntry& entry : history) {
        const auto person = personAgainstComputer(entry.seats);
        if (entry.game != game || !person || entry.result == Result::Ongoing)
            continue;
        Tally& tally = tallies[entry.seats[indexOf(opponent(*person))].player];
        const auto winner = Outcome{entry.result}.winner();
        ++(!winner ? tally.draws : winner == person ? tally.wins : tally.losses);
    }
    return tallies;
}

} // namespace sanban
