#pragma once

#include "core/library/database.h"
#include "core/library/game_filter.h"
#include "core/library/game_row.h"
#include "core/library/game_set.h"

#include <span>

namespace sanban {

/// The rows of all the library's games, in memory. Each column is indexed by text, so a search tests each
/// text once and then takes the games that have it. It never changes, so any thread may read it.
class GameList {
public:
    /// Throws RecordError.
    explicit GameList(const Database& database);

    /// One more than the highest id.
    std::size_t idLimit() const { return m_entries.size(); }
    bool has(std::size_t id) const { return id < idLimit() && m_entries[id].texts[GameText] != 0; }
    GameRow row(int id) const;
    const QString& dateOf(int id) const { return m_texts[m_entries[id].texts[DateText]].shown; }

    /// The games that pass all of the filter but its collection.
    GameSet matching(const GameFilter& filter) const;
    /// The ids of one game's rows in rising order of a column, and then of id.
    std::vector<int> sorted(const QString& game, GameColumn column) const;

private:
    /// In the order of the table's columns.
    enum TextColumn : std::uint8_t {
        GameText,
        FirstText,
        SecondText,
        EventText,
        DateText,
        OpeningText,
        SourceText,
        TextColumns
    };

    struct Entry {
        std::array<int, TextColumns> texts{}; ///< Ids of texts, with 0 for the empty one.
        Result result = Result::Ongoing;
        std::array<std::int16_t, 2> score{-1, -1};
        std::int16_t moveCount = 0;
    };

    struct Text {
        QString shown;
        QString folded;
    };

    /// The games that have one text in one column. Many are held as a set, which is quicker to combine.
    struct Holders {
        int text = 0;
        std::vector<int> ids;
        std::optional<GameSet> set;
    };

    void indexColumns();
    /// The games whose text in the column passes the test. It may also have ids that no game has.
    GameSet gamesWhere(TextColumn column, const std::function<bool(const Text&)>& test) const;
    static int sortKeyOf(const Entry& entry, GameColumn column, std::span<const int> ranks);

    std::vector<Text> m_texts;
    std::array<std::vector<Holders>, SourceText> m_holders; ///< By column.
    std::array<GameSet, 4> m_byResult;
    std::vector<Entry> m_entries;
};

} // namespace sanban
