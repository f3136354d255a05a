#include "core/storage/imported_game.h"

#include "core/game/replay.h"
#include "core/storage/game_key.h"

#include <algorithm>

namespace sanban {
namespace {

constexpr auto noResult = Reason("no-result", "A game needs a result to join the history.");

/// The record's own date if it gives a whole one that has passed, and otherwise the present.
QDateTime timePlayed(const Record& record) {
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const auto date = record.info.find("date");
    const QDateTime stated = date == record.info.end()
                                 ? QDateTime()
                                 : QDateTime::fromString(QString::fromStdString(date->second), Qt::ISODate);
    return stated.isValid() && stated < now ? stated : now;
}

/// A record may be imported twice, and a game that was played here may be opened from a file.
bool isInHistory(const Game& game, const Record& record, const std::vector<HistoryEntry>& history) {
    const auto end = stateAt(game, record, record.tree.head());
    const Seats seats = end->turn().arranged(record.seats);
    const int moveCount = moveCountOf(game, record);
    HistoryEntry own;
    own.setDiagram(end->diagram());
    const auto isSamePlayer = [](const Seat& kept, const Seat& imported) {
        return kept.name == imported.name || !kept.isHuman();
    };
    return std::ranges::any_of(history, [&](const HistoryEntry& entry) {
        return entry.game == record.game && entry.board == own.board && entry.moveCount == moveCount &&
               entry.result == end->outcome().result && std::ranges::equal(entry.seats, seats, isSamePlayer);
    });
}

} // namespace

Record importedRecord(const Game& game, Record record, const Claim& claim) {
    const auto end = stateAt(game, record, record.tree.head());
    if (!end->outcome().isOver()) {
        if (claim.result == Result::Ongoing)
            throw Error(noResult);
        const auto winner = Outcome{claim.result}.winner();
        const Step ending = winner ? Step::decide(decision::loss, opponent(*winner))
                                   : Step::decide(decision::draw, end->sideToMove());
        record.tree.setHead(record.tree.add(record.tree.head(), ending));
    }
    Seat& own = record.seats[indexOf(end->turn().seatOf(claim.side))];
    own = {.name = own.name, .profile = claim.profile};
    Seat& other = record.seats[indexOf(end->turn().seatOf(opponent(claim.side)))];
    other = {.name = other.name.empty() && !other.isHuman() ? claim.computerName : other.name};
    record.wasImported = true;
    record.wasPlayed = true;
    record.takenBack.reset();
    record.current = GameTree::root;
    return record;
}

bool isImported(const HistoryEntry& entry) {
    const auto& [first, second] = entry.seats;
    return first.isHuman() && second.isHuman() && first.profile.empty() != second.profile.empty();
}

void importGame(GameStore& store, const Game& game, SharedRecord record, const Claim& claim,
                const std::function<void(const std::optional<QString>& key)>& done) {
    // The store works in order, so the progress is there by the time that this runs.
    const auto prepare = [&game, record = std::move(record), claim, progress = store.progress()] {
        const auto imported = std::make_shared<const Record>(importedRecord(game, *record, claim));
        return isInHistory(game, *imported, progress.result().history) ? nullptr : imported;
    };
    store.whenDone(store.run(prepare), &store, [&store, done](const SharedRecord& imported) {
        if (!imported)
            return done(std::nullopt);
        const QString key = gameKeyAt(timePlayed(*imported));
        store.keep(key, imported);
        store.release(key);
        done(key);
    });
}

} // namespace sanban
