#include "core/library/library_writer.h"

#include "core/library/position_index.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace sanban {
namespace {

/// Gives each text its id in the table `texts`, for the length of one transaction.
class TextIds {
public:
    explicit TextIds(const Database& database)
        : m_find(database.prepare("SELECT id FROM texts WHERE text = ?")),
          m_insert(database.prepare("INSERT INTO texts (text) VALUES (?)")) {}

    qint64 operator()(const QString& text) {
        qint64& id = m_ids[text];
        if (id == 0 && !text.isEmpty())
            id = m_find.run({text}).single().toLongLong();
        if (id == 0 && !text.isEmpty())
            id = m_insert.run({text}).insertedId();
        return id;
    }

private:
    Statement m_find;
    Statement m_insert;
    QHash<QString, qint64> m_ids;
};

QString checkedName(const QString& name) {
    if (name.trimmed().isEmpty())
        throw RecordError(LibraryText::tr("A collection needs a name."));
    return name.simplified();
}

/// Sorts by key and then by game. If a game came to a position more than once, only its first visit stays.
void sortPostings(std::vector<Posting>& postings) {
    std::ranges::stable_sort(postings, {}, &Posting::key);
    const auto repeats = std::ranges::unique(postings, [](const Posting& left, const Posting& right) {
        return left.key == right.key && left.game == right.game;
    });
    postings.erase(repeats.begin(), repeats.end());
}

/// Removes the games that belong to no collection, with their positions and texts. Returns their number.
int removeStrays(const Database& database, const Monitor& monitor) {
    std::vector<bool> isRemoved(database.run("SELECT max(id) FROM games").toLongLong() + 1);
    int count = 0;
    Statement strays = database.prepare("SELECT id FROM games EXCEPT SELECT game FROM members");
    for (strays.run(); strays.next(); ++count)
        isRemoved.at(strays.number(0)) = true;
    if (count == 0)
        return 0;
    PositionIndex(database).remove(isRemoved, monitor);
    database.run("DELETE FROM games WHERE id NOT IN (SELECT game FROM members)");
    database.run("DELETE FROM texts WHERE id NOT IN (SELECT game FROM games UNION SELECT first FROM games "
                 "UNION SELECT second FROM games UNION SELECT event FROM games UNION SELECT date FROM games "
                 "UNION SELECT opening FROM games UNION SELECT source FROM games)");
    database.run("DELETE FROM sizes");
    database.run("INSERT INTO sizes SELECT collection, games.game, count(*) FROM members "
                 "JOIN games ON games.id = members.game GROUP BY collection, games.game");
    return count;
}

} // namespace

qint64 collectionId(const Database& database, const QString& name) {
    const QVariant id = database.run("SELECT id FROM collections WHERE name = ?", {name.simplified()});
    if (id.isNull())
        throw RecordError(LibraryText::tr("There is no collection called \"%1\".").arg(name));
    return id.toLongLong();
}

int LibraryWriter::add(const QString& collection, std::span<const IndexedGame> games) {
    const QString name = checkedName(collection);
    return write([&](const Database& database) {
        database.run("INSERT OR IGNORE INTO collections (name) VALUES (?)", {name});
        const qint64 owner = collectionId(database, name);
        TextIds idOf(database);
        Statement find = database.prepare("SELECT id FROM games WHERE identity = ?");
        Statement insert =
            database.prepare("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        Statement enrich =
            database.prepare("UPDATE games SET record = ? WHERE id = ? AND length(record) < ?");
        Statement join = database.prepare("INSERT OR IGNORE INTO members VALUES (?, ?)");
        std::vector<Posting> postings;
        std::map<qint64, int> joined;
        int added = 0;
        for (const IndexedGame& game : games) {
            const GameRow& row = game.row;
            qint64 id = find.run({game.identity}).single().toLongLong();
            if (id == 0) {
                const auto score = row.score.value_or(std::array{-1, -1});
                id = insert
                         .run({game.identity, idOf(row.game), idOf(row.names[0]), idOf(row.names[1]),
                               idOf(row.event), idOf(row.date), idOf(row.opening), idOf(row.source),
                               static_cast<int>(row.result), score[0], score[1], row.moveCount, game.record})
                         .insertedId();
                ++added;
                for (const Posting& posting : game.postings)
                    postings.emplace_back(posting).game = static_cast<std::uint32_t>(id);
            } else if (game.hasNotes) {
                enrich.run({game.record, id, game.record.size()});
            }
            joined[idOf(row.game)] += join.run({owner, id}).changedRows();
        }
        for (const auto& [game, count] : joined)
            database.run("INSERT INTO sizes VALUES (?, ?, ?) "
                         "ON CONFLICT (collection, game) DO UPDATE SET size = size + excluded.size",
                         {owner, game, count});
        sortPostings(postings);
        PositionIndex(database).add(postings);
        return added;
    });
}

void LibraryWriter::compact(const Monitor& monitor) {
    write([&](const Database& database) {
        PositionIndex(database).compact(monitor);
        return true;
    });
}

void LibraryWriter::renameCollection(const QString& name, const QString& newName) {
    const QString wanted = checkedName(newName);
    write([&](const Database& database) {
        const qint64 id = collectionId(database, name);
        if (!database.run("SELECT id FROM collections WHERE name = ? AND id != ?", {wanted, id}).isNull())
            throw RecordError(LibraryText::tr("There is already a collection called \"%1\".").arg(wanted));
        return database.run("UPDATE collections SET name = ? WHERE id = ?", {wanted, id});
    });
}

int LibraryWriter::removeCollection(const QString& name, const Monitor& monitor) {
    return write([&](const Database& database) {
        const qint64 id = collectionId(database, name);
        database.run("DELETE FROM members WHERE collection = ?", {id});
        database.run("DELETE FROM sizes WHERE collection = ?", {id});
        database.run("DELETE FROM collections WHERE id = ?", {id});
        return removeStrays(database, monitor);
    });
}

QSet<QByteArray> LibraryWriter::keepOnly(const QSet<QByteArray>& identities, const Monitor& monitor) {
    return write([&](const Database& database) {
        QSet<QByteArray> kept;
        Statement games = database.prepare("SELECT identity, id FROM games");
        Statement leave = database.prepare(
            "DELETE FROM members WHERE collection IN (SELECT id FROM collections) AND game = ?");
        for (games.run(); games.next();) {
            if (identities.contains(games.bytes(0)))
                kept += games.bytes(0);
            else
                leave.run({games.number(1)});
        }
        removeStrays(database, monitor);
        return kept;
    });
}

} // namespace sanban
