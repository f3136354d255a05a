#pragma once

#include "core/coach/puzzle.h"
#include "core/storage/repetition.h"

namespace sanban {

/// The puzzles that a person has chosen to work through.
struct PuzzleSet {
    enum class Kind : std::uint8_t { All, Again, Own, Theme };

    Kind kind = Kind::All;
    std::string theme; ///< Only for Kind::Theme.

    bool operator==(const PuzzleSet&) const = default;
};

/// One game's puzzles as they stand for a profile: its puzzle rating, what is solved, what comes back, and
/// which should be next. All of it is derived from the profile's progress.
class PuzzleSchedule {
public:
    struct Entry {
        Puzzle puzzle;
        QString key;
        bool isSolved = false; ///< With or without help.
        Repetition repetition;

        /// Whether it was failed, or is the person's own blunder, and has not been learnt since.
        bool comesBack() const;
        bool isDue(const QDateTime& now) const { return comesBack() && repetition.isDue(now); }
    };

    /// It leaves out the retired puzzles that the profile has not solved.
    PuzzleSchedule(const Game& game, std::vector<Puzzle> puzzles, const Progress& progress);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// An Elo rating from the first attempt at each rated puzzle. It starts from the rating that the
    /// profile's games gave it at that time.
    int rating() const { return qRound(m_rating); }
    /// Indexes of entries. Those to try again come in the order in which they are due.
    std::vector<int> membersOf(const PuzzleSet& set) const;
    int solvedIn(const PuzzleSet& set) const;
    int dueAt(const QDateTime& now) const;

    /// Puzzles that are due alternate with new ones, which are a little below the profile's rating and vary
    /// in theme. The `skipped` keys come last, in their order. There is none only if the set is empty.
    std::optional<int> next(const PuzzleSet& set, const QDateTime& now,
                            const QStringList& skipped = {}) const;

    // These keep the schedule up to date with what the caller has stored since it was made.
    void add(const Attempt& attempt);
    void markSolved(int index) { m_entries[index].isSolved = true; }

private:
    int misfitOf(const Puzzle& puzzle) const;

    std::vector<Entry> m_entries;
    std::map<QString, int> m_indexByKey;
    std::set<QString> m_ratedKeys;
    std::vector<int> m_tried; ///< The index of each attempt's entry, the oldest first.
    double m_rating;
    int m_streak = 0; ///< Rated puzzles in a row that were solved cleanly.
};

} // namespace sanban
