#pragma once

#include "core/library/game_row.h"
#include "core/library/opening_names.h"
#include "core/library/postings.h"

namespace sanban {

/// A game made ready for the library, so that writing it holds the file's lock only briefly.
struct IndexedGame {
    GameRow row;
    /// Equal for two games with the same moves in any orientation, and the same players, event and date.
    QByteArray identity;
    QByteArray record; ///< See packRecord.
    bool hasNotes = false;
    std::vector<Posting> postings; ///< Along the main line, with no game id yet.
};

/// Replays games to find their positions, results and openings. Each thread needs its own.
class GameIndexer {
public:
    GameIndexer(Catalog catalog, NamedOpenings openings)
        : m_catalog(std::move(catalog)), m_openings(std::move(openings)) {}

    /// Throws Error if the main line is not legal.
    IndexedGame index(const Record& record);

private:
    struct Tables {
        PositionHasher hasher;
        OpeningNames names;
    };

    Tables& tablesFor(const Game& game, const Options& options);

    Catalog m_catalog;
    NamedOpenings m_openings;
    std::map<std::pair<const Game*, Options>, Tables> m_tables;
};

/// A digest that is long enough never to repeat by chance.
QByteArray identityOf(const QByteArray& description);

} // namespace sanban
