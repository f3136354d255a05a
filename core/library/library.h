#pragma once

#include "core/game/game.h"
#include "core/game/record.h"
#include "core/library/found_games.h"
#include "core/library/library_writer.h"

namespace sanban {

struct CollectionInfo {
    QString name;
    QString game;
    int size = 0;
};

/// What the library knows about one position.
struct Exploration {
    struct Line {
        Move move; ///< In the orientation that was asked about. It stands for its mirror images too.
        Results results;
    };

    Results results;         ///< Of all the games that reached it, also those that ended there.
    std::vector<Line> lines; ///< The most played first.
    FoundGames latest;       ///< The last few of those games to be imported, the newest first.
};

/// A database of games, to search and to explore by position. It is for one thread, and other threads and
/// other running copies may have the same file open. Failures throw RecordError, as LibraryFile::use does.
class Library {
public:
    Library(QString path, Catalog catalog) : m_file(std::move(path)), m_catalog(std::move(catalog)) {}

    const QString& path() const { return m_file.path(); }
    LibraryWriter writer() { return LibraryWriter(m_file); }

    /// By name. A collection that holds several kinds of game is listed once for each.
    std::vector<CollectionInfo> collections();
    /// With a PositionHasher key, only the games that reached that position.
    FoundGames find(const GameFilter& filter, GameOrder order = {},
                    std::optional<std::uint64_t> position = {});
    Exploration explore(const GameFilter& filter, const Options& options, const State& state);
    Record load(const GameRow& row);

private:
    /// What was read or worked out since the file last changed.
    struct Cache {
        std::pair<int, qint64> revision{-1, -1};
        std::shared_ptr<const GameList> list;
        std::map<std::pair<QString, GameColumn>, std::shared_ptr<const std::vector<int>>> orders;
        std::map<QString, GameSet> members;
        std::optional<GameFilter> filter;
        GameSet matches;
    };

    template <class Work>
    auto read(const Work& work);
    /// The games that pass. Null if all of that game do.
    const GameSet* matching(const Database& database, const GameFilter& filter);
    const GameSet& membersOf(const Database& database, const QString& collection);

    LibraryFile m_file;
    Catalog m_catalog;
    Cache m_cache;
};

} // namespace sanban
