#include "core/library/game_indexer.h"

#include "core/game/replay.h"
#include "core/library/search_text.h"
#include "core/library/stored_record.h"
#include "core/record/text.h"

#include <QCryptographicHash>

namespace sanban {

QByteArray identityOf(const QByteArray& description) {
    constexpr int bytesKept = 10;
    return QCryptographicHash::hash(description, QCryptographicHash::Sha1).left(bytesKept);
}

IndexedGame GameIndexer::index(const Record& record) {
    const Game& game = m_catalog.game(record.game);
    auto& [hasher, names] = tablesFor(game, record.options);
    IndexedGame indexed;
    GameRow& row = indexed.row;
    const std::vector<NodeId> line = record.tree.mainLine();
    indexed.postings.reserve(line.size());
    auto state = game.start(record.options, record.start);
    std::uint64_t lineHash = 0;
    PositionKey key;
    std::vector<Move> moves;
    const auto reach = [&] {
        key = hasher.keyOf(*state);
        indexed.postings.push_back({key.hash});
        lineHash = Random(lineHash ^ key.hash).next();
        if (const auto name = names.nameAt(key.hash))
            row.opening = name->id();
    };
    reach();
    for (const NodeId id : std::span(line).subspan(1)) {
        const Step& step = record.tree[id].step;
        if (step.kind == Step::Kind::Move) {
            const Move move = state->parseMove(step.text).value_or(Move::pass());
            moves.push_back(move);
            indexed.postings.back().move = moveCodeOf(hasher.transformed(move, key.symmetry));
            row.moveCount += move.isPass() && state->mustPass() ? 0 : 1;
        }
        applyStep(state, step, game, record.options);
        if (step.kind == Step::Kind::Move || step.kind == Step::Kind::Setup)
            reach();
    }

    const Seats seats = state->turn().arranged(record.seats);
    row.game = QString::fromStdString(record.game);
    row.names = {nameOf(seats[0]), nameOf(seats[1])};
    row.event = infoOf(record, "event");
    row.date = infoOf(record, "date");
    row.result = state->outcome().result;
    if (state->outcome().isOver() && record.tree[line.back()].step.kind != Step::Kind::Decision)
        row.score = state->notes().score;
    for (Posting& posting : indexed.postings)
        posting.result = row.result;
    const QStringList facts{QString::number(lineHash), folded(row.names[0]), folded(row.names[1]),
                            folded(row.event), row.date};
    indexed.identity = identityOf(facts.join(u'\n').toUtf8());
    indexed.record = packRecord(record, row, moves);
    indexed.hasNotes = !isPlain(record);
    return indexed;
}

GameIndexer::Tables& GameIndexer::tablesFor(const Game& game, const Options& options) {
    const std::pair key(&game, options);
    if (const auto found = m_tables.find(key); found != m_tables.end())
        return found->second;
    return m_tables.emplace(key, Tables{{game, options}, {m_openings, game, options}}).first->second;
}

} // namespace sanban
