#include "core/library/library.h"

#include "core/library/position_hasher.h"
#include "core/library/position_index.h"
#include "core/library/stored_record.h"

#include <algorithm>

namespace sanban {
namespace {

/// Turns the stored moves to the state's orientation, and joins those that are mirror images of each other.
std::vector<Exploration::Line> linesOf(const ResultsByMove& byMove, const Game& game, const Options& options,
                                       const State& state) {
    // On a board with no opening rule, a move can be tried even where the state asks for a swap.
    Options plain = options;
    plain.erase(openingOption);
    const auto board = game.start(plain, state.text());
    PositionHasher hasher(game, plain);
    const Symmetry back = inverse(hasher.keyOf(*board).symmetry);
    std::vector<Exploration::Line> played;
    for (const auto& [code, results] : byMove) {
        if (const auto move = moveOfCode(code))
            played.push_back({hasher.transformed(*move, back), results});
    }
    const auto gamesOf = [](const Exploration::Line& line) { return line.results.games(); };
    std::ranges::stable_sort(played, std::greater(), gamesOf);

    std::vector<Exploration::Line> lines;
    std::map<std::uint64_t, std::size_t> placeByKey;
    for (const Exploration::Line& line : played) {
        // A move from a game under other rules may be refused here. It is listed all the same.
        const bool isRefused = board->refusal(line.move).has_value();
        const std::size_t place =
            isRefused ? lines.size()
                      : placeByKey.emplace(hasher.keyAfter(*board, line.move), lines.size()).first->second;
        if (place < lines.size())
            lines[place].results += line.results;
        else if (line.move.from < board->diagram().cellCount() && line.move.to < board->diagram().cellCount())
            lines.push_back(line);
    }
    std::ranges::stable_sort(lines, std::greater(), gamesOf);
    return lines;
}

} // namespace

template <class Work>
auto Library::read(const Work& work) {
    return m_file.use(Transaction::Kind::Read, [&](const Database& database) {
        if (const auto revision = m_file.revision(); revision != m_cache.revision) {
            // The old list goes first, so that two are not in memory at once.
            m_cache = {};
            m_cache = {revision, std::make_shared<GameList>(database)};
        }
        return work(database);
    });
}

std::vector<CollectionInfo> Library::collections() {
    return m_file.use(Transaction::Kind::Read, [](const Database& database) {
        std::vector<CollectionInfo> collections;
        Statement rows = database.prepare("SELECT name, text, size FROM collections "
                                          "JOIN sizes ON collection = collections.id "
                                          "JOIN texts ON texts.id = game ORDER BY name COLLATE NOCASE, text");
        for (rows.run(); rows.next();)
            collections.push_back({rows.text(0), rows.text(1), static_cast<int>(rows.number(2))});
        return collections;
    });
}

FoundGames Library::find(const GameFilter& filter, GameOrder order, std::optional<std::uint64_t> position) {
    return read([&](const Database& database) {
        auto& all = m_cache.orders[{filter.game, order.column}];
        if (!all)
            all = std::make_shared<std::vector<int>>(m_cache.list->sorted(filter.game, order.column));
        const GameSet* wanted = matching(database, filter);
        if (!position)
            return FoundGames(m_cache.list, all, order.isDescending,
                              wanted != nullptr ? std::optional(*wanted) : std::nullopt);
        GameSet reached(m_cache.list->idLimit());
        for (const Posting& posting : PositionIndex(database).postingsOf(*position)) {
            if (!m_cache.list->has(posting.game))
                throw damagedLibrary();
            reached.insert(posting.game);
        }
        reached &= wanted != nullptr ? *wanted : m_cache.list->matching(filter);
        return FoundGames(m_cache.list, all, order.isDescending, std::move(reached));
    });
}

Exploration Library::explore(const GameFilter& filter, const Options& options, const State& state) {
    const Game& game = m_catalog.game(filter.game.toStdString());
    const std::uint64_t key = PositionHasher(game, options).keyOf(state).hash;
    return read([&](const Database& database) {
        const PositionSummary summary = PositionIndex(database).summaryOf(key, matching(database, filter));
        Exploration found{.lines = linesOf(summary.results, game, options, state)};
        for (const auto& [code, results] : summary.results)
            found.results += results;
        if (!std::ranges::all_of(summary.latestGames,
                                 [&](std::uint32_t id) { return m_cache.list->has(id); }))
            throw damagedLibrary();
        auto ids = std::make_shared<std::vector<int>>(summary.latestGames.begin(), summary.latestGames.end());
        std::ranges::stable_sort(*ids, {}, [&](int id) { return m_cache.list->dateOf(id); });
        found.latest = {m_cache.list, std::move(ids), true};
        return found;
    });
}

Record Library::load(const GameRow& row) {
    return m_file.use(Transaction::Kind::Read, [&](const Database& database) {
        // Another copy may have removed the game, and given its id to a new one.
        const QVariant bytes = database.run("SELECT record FROM games WHERE id = ? AND moves = ? AND "
                                            "first = ifnull((SELECT id FROM texts WHERE text = ?), 0)",
                                            {row.id, row.moveCount, row.names[0]});
        if (bytes.isNull())
            throw RecordError(LibraryText::tr("This game is no longer in the library."));
        return unpackRecord(bytes.toByteArray(), row, m_catalog);
    });
}

const GameSet* Library::matching(const Database& database, const GameFilter& filter) {
    if (filter.allowsAll())
        return nullptr;
    if (m_cache.filter != filter) {
        GameSet matches = m_cache.list->matching(filter);
        if (filter.collection)
            matches &= membersOf(database, *filter.collection);
        m_cache.matches = std::move(matches);
        m_cache.filter = filter;
    }
    return &m_cache.matches;
}

const GameSet& Library::membersOf(const Database& database, const QString& collection) {
    if (const auto known = m_cache.members.find(collection); known != m_cache.members.end())
        return known->second;
    GameSet members(m_cache.list->idLimit());
    Statement rows = database.prepare("SELECT game FROM members WHERE collection = ?");
    for (rows.run({collectionId(database, collection)}); rows.next();) {
        if (!m_cache.list->has(rows.number(0)))
            throw damagedLibrary();
        members.insert(rows.number(0));
    }
    return m_cache.members[collection] = std::move(members);
}

} // namespace sanban
