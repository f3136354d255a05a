#pragma once

#include "core/game/match.h"
#include "core/storage/history_entry.h"

#include <set>

namespace sanban {

/// One go at an exercise, such as a puzzle. It ends with the first wrong move or hint, or else with the
/// solution.
struct Attempt {
    std::string game;
    QString key;
    QDateTime time;
    int rating = 0;       ///< The exercise's at that time, or 0 if it has none.
    bool isClean = false; ///< Solved with no wrong move and no hint.
};

/// What the person has done, other than finish games.
struct Achievements {
    std::set<std::pair<std::string, QString>> solved; ///< A game's id, and an exercise's key.
    /// By game, the Auto level that release 0.1 kept in its settings. It holds until the next game against
    /// Auto.
    std::map<std::string, int> inheritedAutoLevels;
    std::vector<Attempt> attempts; ///< The oldest first.
};

/// The best way in which an opponent has been beaten.
enum class Victory : std::uint8_t { WithHelp, Clean };

/// All that follows from the stored games and the solved exercises. Nothing here is stored as a total, so
/// taking back a result or deleting a game needs no bookkeeping.
struct Progress {
    std::vector<HistoryEntry> history;             ///< The newest first.
    std::set<std::string, std::less<>> unfinished; ///< The ids of the games that can be continued.
    Achievements achievements;
    bool hasAbandonedDraft = false;

    /// From the last finished game that was played against Auto.
    int autoLevel(std::string_view game) const;
    /// By level. Help, a handicap or a set-up position makes a victory one with help.
    std::map<int, Victory> victories(std::string_view game) const;
    /// The starting rating, and then the rating after each even game against a level. A win or a draw with
    /// help is not rated.
    std::vector<int> ratings(const Game& game) const;
    /// By profile, the wins of these two people in that day's games of this kind against each other.
    std::map<std::string, int> runningScore(std::string_view game, const Seats& people, QDate day) const;
    bool isSolved(std::string_view game, const QString& key) const {
        return achievements.solved.contains({std::string(game), key});
    }
};

/// A person's results in `game`, by the computer player that they met.
std::map<std::string, Tally> talliesOf(const std::vector<HistoryEntry>& history, std::string_view game);

} // namespace sanban
