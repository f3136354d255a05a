#include "core/library/stored_record.h"

#include "core/game/replay.h"
#include "core/library/database.h"
#include "core/library/postings.h"
#include "core/record/sanban_format.h"

#include <QCborArray>
#include <QCborMap>

#include <algorithm>

namespace sanban {
namespace {

/// The places in a plain record's array. The last two are there only if the game ended off the board.
enum Field : std::uint8_t { OptionsField, StartField, InfoField, MovesField, DecisionField, LoserField };

QCborMap cborOf(const std::map<std::string, std::string>& entries) {
    QCborMap map;
    for (const auto& [key, value] : entries)
        map[QString::fromStdString(key)] = QString::fromStdString(value);
    return map;
}

std::map<std::string, std::string> entriesOf(const QCborValue& map) {
    std::map<std::string, std::string> entries;
    for (const auto& [key, value] : map.toMap())
        entries[key.toString().toStdString()] = QCborValue(value).toString().toStdString();
    return entries;
}

std::array<std::pair<std::string, std::string>, 2> infoIn(const GameRow& row) {
    return {{{"event", row.event.toStdString()}, {"date", row.date.toStdString()}}};
}

Seats seatsIn(const GameRow& row) {
    return {Seat{row.names[0].toStdString()}, Seat{row.names[1].toStdString()}};
}

Record unpackPlain(const QCborArray& fields, const GameRow& row, const Catalog& catalog) {
    Record record{row.game.toStdString(), entriesOf(fields[OptionsField]),
                  fields[StartField].toString().toStdString(), seatsIn(row), entriesOf(fields[InfoField])};
    for (const auto& entry : infoIn(row)) {
        if (!entry.second.empty())
            record.info.insert(entry);
    }
    NodeId node = GameTree::root;
    const Game& game = catalog.game(record.game);
    auto state = game.start(record.options, record.start);
    const int cells = state->diagram().cellCount();
    for (const Move move : unpackMoves(fields[MovesField].toByteArray())) {
        if (move.from >= cells || move.to >= cells)
            throw damagedLibrary();
        node = record.tree.add(node, Step::move(state->moveText(move)));
        applyStep(state, record.tree[node].step, game, record.options);
    }
    if (fields.size() > LoserField)
        record.tree.add(node, Step::decide(fields[DecisionField].toString().toStdString(),
                                           fields[LoserField].toInteger() == 0 ? Side::First : Side::Second));
    return record;
}

} // namespace

bool isPlain(const Record& record) {
    const auto isPlainNode = [&](NodeId id) {
        const GameTree::Node& node = record.tree[id];
        return (node.step.kind == Step::Kind::Move || node.step.kind == Step::Kind::Decision) &&
               node.comment.empty() && node.markup.empty() && !node.review && !node.banks;
    };
    const std::vector<NodeId> line = record.tree.mainLine();
    return std::ssize(line) == record.tree.size() && std::ranges::all_of(line, isPlainNode) &&
           !record.clock.isOn() && !record.wasPlayed && !record.wasHelped && !record.wasImported;
}

QByteArray packRecord(const Record& record, const GameRow& row, std::span<const Move> moves) {
    if (!isPlain(record) || record.seats != seatsIn(row))
        return QCborValue(qCompress(writeSanban(record))).toCbor();
    auto info = record.info;
    for (const auto& [key, value] : infoIn(row)) {
        if (const auto entry = info.find(key); entry != info.end() && entry->second == value)
            info.erase(entry);
    }
    QCborArray fields{cborOf(record.options), QString::fromStdString(record.start), cborOf(info),
                      packMoves(moves)};
    if (const Step& last = record.tree[record.tree.head()].step; last.kind == Step::Kind::Decision)
        fields << QString::fromStdString(last.text) << indexOf(last.side);
    return fields.toCborValue().toCbor();
}

Record unpackRecord(const QByteArray& bytes, const GameRow& row, const Catalog& catalog) {
    const QCborValue value = QCborValue::fromCbor(bytes);
    try {
        Record record = value.isArray() ? unpackPlain(value.toArray(), row, catalog)
                                        : readSanban(qUncompress(value.toByteArray()), catalog);
        // This throws unless every move is legal.
        stateAt(catalog.game(record.game), record, record.tree.head());
        record.current = GameTree::root;
        return record;
    } catch (const RecordError& error) {
        if (error.reason() == reason::newerVersion)
            throw;
        throw damagedLibrary();
    } catch (const Error&) {
        throw damagedLibrary();
    }
}

} // namespace sanban
