#include "core/storage/puzzle_schedule.h"

#include "core/storage/puzzle_book.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace sanban {
namespace {

/// Later games are left out, so that they do not rewrite the puzzle rating.
int ratingBeforePuzzles(const Game& game, const Progress& progress) {
    const auto& attempts = progress.achievements.attempts;
    const auto first = std::ranges::find_if(
        attempts, [&](const Attempt& attempt) { return attempt.game == game.id() && attempt.rating > 0; });
    Progress earlier;
    std::ranges::copy_if(
        progress.history, std::back_inserter(earlier.history), [&](const HistoryEntry& entry) {
            return entry.game == game.id() && (first == attempts.end() || entry.time <= first->time);
        });
    return earlier.ratings(game).back();
}

/// Elo's update. One puzzle tells less than one game, and there are more of them, so the steps begin smaller
/// than in `ratingAfter` and shrink more slowly.
double ratingAfterAttempt(double rating, int ratedBefore, const Attempt& attempt) {
    constexpr double lowest = 100;
    const double kFactor = std::max(40.0, 160.0 - 4 * ratedBefore);
    const double expected = 1 / (1 + std::pow(10, (attempt.rating - rating) / 400));
    return std::max(lowest, rating + kFactor * ((attempt.isClean ? 1 : 0) - expected));
}

bool belongsTo(const PuzzleSet& set, const PuzzleSchedule::Entry& entry) {
    switch (set.kind) {
    case PuzzleSet::Kind::Again:
        return entry.comesBack();
    case PuzzleSet::Kind::Own:
        return entry.puzzle.isOwn();
    case PuzzleSet::Kind::Theme:
        return entry.puzzle.hasTheme(set.theme);
    case PuzzleSet::Kind::All:
        break;
    }
    return true;
}

/// An invalid time comes before any other.
qint64 secondsOf(const QDateTime& time) {
    return time.isValid() ? time.toSecsSinceEpoch() : 0;
}

} // namespace

bool PuzzleSchedule::Entry::comesBack() const {
    // Release 0.1 kept no attempts, and a blunder that was solved there is done with.
    const bool isOpenBlunder = puzzle.isOwn() && (!isSolved || repetition.attempts() > 0);
    return (isOpenBlunder || repetition.hasFailed()) && !repetition.isLearnt();
}

PuzzleSchedule::PuzzleSchedule(const Game& game, std::vector<Puzzle> puzzles, const Progress& progress)
    : m_rating(ratingBeforePuzzles(game, progress)) {
    for (Puzzle& puzzle : puzzles) {
        const QString key = PuzzleBook::keyOf(puzzle);
        const bool isSolved = progress.isSolved(game.id(), key);
        if (puzzle.isRetired() && !isSolved)
            continue;
        if (m_indexByKey.try_emplace(key, static_cast<int>(m_entries.size())).second)
            m_entries.push_back({std::move(puzzle), key, isSolved});
    }
    for (const Attempt& attempt : progress.achievements.attempts) {
        if (attempt.game == game.id())
            add(attempt);
    }
}

std::vector<int> PuzzleSchedule::membersOf(const PuzzleSet& set) const {
    std::vector<int> members;
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        if (belongsTo(set, m_entries[index]))
            members.push_back(index);
    }
    if (set.kind == PuzzleSet::Kind::Again)
        std::ranges::stable_sort(members, {},
                                 [this](int index) { return secondsOf(m_entries[index].repetition.due()); });
    return members;
}

int PuzzleSchedule::solvedIn(const PuzzleSet& set) const {
    return static_cast<int>(std::ranges::count_if(
        m_entries, [&](const Entry& entry) { return entry.isSolved && belongsTo(set, entry); }));
}

int PuzzleSchedule::dueAt(const QDateTime& now) const {
    return static_cast<int>(
        std::ranges::count_if(m_entries, [&](const Entry& entry) { return entry.isDue(now); }));
}

std::optional<int> PuzzleSchedule::next(const PuzzleSet& set, const QDateTime& now,
                                        const QStringList& skipped) const {
    enum class Tier : std::uint8_t { DueInItsTurn, New, Due, Rest };
    const Entry* last = m_tried.empty() ? nullptr : &m_entries[m_tried.back()];
    const bool lastWasNew = last == nullptr || (!last->puzzle.isOwn() && last->repetition.attempts() == 1);
    const auto rankOf = [&](int index) -> std::tuple<qsizetype, Tier, qint64> {
        const Entry& entry = m_entries[index];
        const qsizetype skip = skipped.lastIndexOf(entry.key);
        if (entry.isDue(now))
            return {skip, lastWasNew ? Tier::DueInItsTurn : Tier::Due, secondsOf(entry.repetition.due())};
        if (!entry.isSolved && entry.repetition.attempts() == 0)
            return {skip, Tier::New, misfitOf(entry.puzzle)};
        return {skip, Tier::Rest, secondsOf(entry.repetition.lastTried())};
    };
    const std::vector<int> members = membersOf(set);
    return members.empty() ? std::nullopt : std::optional(std::ranges::min(members, {}, rankOf));
}

void PuzzleSchedule::add(const Attempt& attempt) {
    // A puzzle that has left the list still counts for the rating.
    const auto ratedBefore = static_cast<int>(m_ratedKeys.size());
    if (attempt.rating > 0 && m_ratedKeys.insert(attempt.key).second) {
        m_rating = ratingAfterAttempt(m_rating, ratedBefore, attempt);
        m_streak = attempt.isClean ? m_streak + 1 : 0;
    }
    if (const auto found = m_indexByKey.find(attempt.key); found != m_indexByKey.end()) {
        m_entries[found->second].repetition.add(attempt);
        m_tried.push_back(found->second);
    }
}

/// In rating points.
int PuzzleSchedule::misfitOf(const Puzzle& puzzle) const {
    // At this distance a person solves about seven in ten.
    constexpr int belowRating = 150;
    // A run of successes raises the aim, so that a strong player soon leaves the easy puzzles behind.
    constexpr int risePerSuccess = 50;
    constexpr int longestStreak = 8;
    const int aim = rating() - belowRating + risePerSuccess * std::min(m_streak, longestStreak);
    constexpr int costOfRecentTheme = 80;
    constexpr std::size_t recentAttempts = 4;
    const auto recent = std::span(m_tried).last(std::min(m_tried.size(), recentAttempts));
    const auto repeats = std::ranges::count_if(
        recent, [&](int index) { return m_entries[index].puzzle.hasTheme(puzzle.themes.front()); });
    return std::abs(puzzle.rating - aim) + costOfRecentTheme * static_cast<int>(repeats);
}

} // namespace sanban
