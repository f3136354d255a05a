#include "core/library/own_games.h"

#include <QSet>

namespace sanban {

void mirrorOwnGames(Library& library, GameIndexer indexer, const std::vector<OwnGame>& games,
                    const std::function<std::optional<Record>(const QString& key)>& load) {
    constexpr std::size_t gamesInBatch = 1024;
    const auto identityOfOwn = [](const OwnGame& game) {
        return identityOf(QStringList{game.key, game.names[0], game.names[1]}.join(u'\n').toUtf8() +
                          game.stamp);
    };
    QSet<QByteArray> wanted;
    for (const OwnGame& game : games)
        wanted += identityOfOwn(game);
    LibraryWriter writer = library.writer();
    const QSet<QByteArray> present = writer.keepOnly(wanted, {});

    std::vector<IndexedGame> batch;
    const auto writeBatch = [&] {
        if (!batch.empty())
            writer.add("history", std::exchange(batch, {}));
    };
    for (const OwnGame& game : games) {
        const QByteArray identity = identityOfOwn(game);
        const std::optional<Record> record = present.contains(identity) ? std::nullopt : load(game.key);
        if (!record)
            continue;
        IndexedGame& indexed = batch.emplace_back(indexer.index(*record));
        indexed.identity = identity;
        indexed.row.source = game.key;
        indexed.row.names = game.names;
        indexed.record = "";
        if (batch.size() == gamesInBatch)
            writeBatch();
    }
    writeBatch();
    writer.compact({});
}

} // namespace sanban
