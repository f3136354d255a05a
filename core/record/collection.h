#pragma once

#include "core/record/format.h"

namespace sanban {

/// A row in a list of games.
struct Summary {
    std::string game; ///< Empty for a bad game, which may still have names, a date and an event.
    std::array<QString, 2> names;
    QString date; ///< ISO 8601 where known.
    QString event;
    Outcome outcome; ///< Of the main line, as are the score and the count.
    std::optional<std::array<int, 2>> score;
    int moveCount = 0;
    QString error; ///< Why the game cannot be loaded, or empty.
    QString cause; ///< The same without the file's name and the game's number, to stand in the row.
};

/// Why a game could not be read to its end.
struct Fault {
    RecordError error;           ///< From the file's name to the cause, as Collection::load throws it.
    QString cause;               ///< Its message without the file's name and the game's number.
    std::optional<BadMove> move; ///< If a move is at fault. The record then holds the moves before it.
};

/// A game, and all that the person must be told about it.
struct LoadedGame {
    /// After a bad move, its current node is the one before that move. After any other fault it is empty.
    Record record;
    QStringList warnings;    ///< Translated sentences about what was not read or not kept.
    QString assumedEncoding; ///< Empty unless nothing but custom speaks for the encoding of its text.
    std::optional<Fault> fault;
};

/// The games of one file, of which there is at least one. Safe to use from any thread.
class Collection {
public:
    Collection(QString name, Games games, std::shared_ptr<const Catalog> catalog)
        : m_name(std::move(name)), m_games(std::move(games)), m_catalog(std::move(catalog)) {}

    int size() const { return m_games.count; }
    /// Replays that one game, which takes tens of microseconds for an ordinary one. Never throws.
    Summary summary(int index) const;
    /// A record whose every variation has been replayed. Its current node is the root, unless the format
    /// keeps one. Throws RecordError.
    Record load(int index) const;
    /// As `load`, with the warnings, and with as much of a bad game as can be used. It throws only when it is
    /// cancelled. The warnings about the whole file come with each game.
    LoadedGame read(int index, const Monitor& monitor = {}) const;

private:
    Summary summaryOf(const Record& record) const;

    QString m_name;
    Games m_games;
    std::shared_ptr<const Catalog> m_catalog;
};

} // namespace sanban
