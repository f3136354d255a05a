#include "core/storage/progress.h"

#include "core/coach/auto_level.h"
#include "core/coach/rating.h"

#include <algorithm>

namespace sanban {
namespace {

struct LevelGame {
    int level;
    double score; ///< The person's.
};

std::optional<LevelGame> againstLevel(const HistoryEntry& entry, std::string_view game) {
    const auto person = entry.game == game ? personAgainstComputer(entry.seats) : std::nullopt;
    const auto level = person ? entry.seats[indexOf(opponent(*person))].playerId().level : std::nullopt;
    if (!level)
        return std::nullopt;
    const auto winner = Outcome{entry.result}.winner();
    return LevelGame{*level, !winner ? 0.5 : winner == person ? 1 : 0};
}

} // namespace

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

std::map<int, Victory> Progress::victories(std::string_view game) const {
    std::map<int, Victory> best;
    for (const HistoryEntry& entry : history) {
        if (const auto played = againstLevel(entry, game); played && played->score == 1)
            best[played->level] = std::max(
                best[played->level], entry.isEven && !entry.wasHelped ? Victory::Clean : Victory::WithHelp);
    }
    return best;
}

std::vector<int> Progress::ratings(const Game& game) const {
    const Coaching coaching = game.coaching();
    double rating = ratingOfLevel(coaching, 1);
    std::vector<int> values{qRound(rating)};
    for (std::size_t index = history.size(); index-- > 0;) {
        const HistoryEntry& entry = history[index];
        const auto played = againstLevel(entry, game.id());
        if (!played || !entry.isEven || (entry.wasHelped && played->score > 0))
            continue;
        rating = ratingAfter(rating, static_cast<int>(values.size()) - 1,
                             ratingOfLevel(coaching, played->level), played->score);
        values.push_back(qRound(rating));
    }
    return values;
}

std::map<std::string, int> Progress::runningScore(std::string_view game, const Seats& people,
                                                  QDate day) const {
    std::map<std::string, int> wins;
    const auto isSamePerson = [](const Seat& one, const Seat& other) {
        return one.profile == other.profile && one.name == other.name;
    };
    for (const HistoryEntry& entry : history) {
        const auto winner = Outcome{entry.result}.winner();
        if (winner && !entry.seats[0].profile.empty() && entry.game == game &&
            std::ranges::is_permutation(entry.seats, people, isSamePerson) &&
            entry.time.toLocalTime().date() == day)
            ++wins[entry.seats[indexOf(*winner)].profile];
    }
    return wins;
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
