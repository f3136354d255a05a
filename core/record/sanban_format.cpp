#include "core/record/sanban_format.h"

#include "core/record/cursor.h"
#include "core/record/encoding.h"
#include "core/record/files.h"
#include "core/record/json_values.h"
#include "core/record/sanban_markup.h"
#include "core/record/sanban_notes.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace sanban {
namespace {

using namespace json;

void refuseNewer(qint64 version) {
    if (version > sanbanVersion) {
        throw RecordError(
            RecordText::tr("It is from a newer version of Sanban (format version %1, while this "
                           "one reads up to %2). Update Sanban to open it.")
                .arg(version)
                .arg(sanbanVersion),
            reason::newerVersion);
    }
}

QJsonObject parse(const QByteArray& json) {
    QJsonParseError error;
    QJsonObject file = QJsonDocument::fromJson(json, &error).object();
    // A whole object with more after it is JSON Lines, which Sanban does not write.
    if (error.error == QJsonParseError::GarbageAtEnd && !json.contains("\"sanban\""))
        throw notRead(RecordText::tr("another program's JSON"));
    if (error.error != QJsonParseError::NoError) {
        throw RecordError(RecordText::tr("The JSON is damaged (%1).").arg(error.errorString()))
            .at(linePlace(json.left(error.offset).count('\n') + 1));
    }
    if (file.value(u"format") != "sanban")
        throw RecordError(RecordText::tr("This is JSON, but not a Sanban record."));
    const qint64 version = file.value(u"version").toInteger();
    refuseNewer(version);
    if (version < 1)
        throw badValue("version");
    return file;
}

void readSeats(const QJsonObject& file, const Game& game, Record& record) {
    const QJsonArray seats = typed(file, "seats", QJsonValue::Array).toArray();
    if (!seats.isEmpty() && (seats.size() != 2 || !seats[0].isObject() || !seats[1].isObject()))
        throw badValue("seats");
    for (int index = 0; index < seats.size(); ++index) {
        const QJsonObject object = seats[index].toObject();
        Seat& seat = record.seats[index];
        seat.name = stringAt(object, "name");
        if (object.contains(u"player"))
            seat.player = stringAt(object, "player");
        seat.profile = stringAt(object, "profile");
        seat.isAuto = typed(object, "auto", QJsonValue::Bool).toBool();
        if (seat.playerId().kind == PlayerId::Kind::BuiltIn &&
            std::ranges::count(game.computerPlayers(), seat.player) == 0)
            throw Error(reason::unknownPlayer, seat.player);
    }
}

void readStep(Cursor& cursor, const QJsonObject& node) {
    const bool isMove = node.contains(u"move");
    const bool isSetUp = node.contains(u"setup");
    const bool isChoice = node.contains(u"choice");
    if (int{isMove} + int{isSetUp} + int{isChoice} + int{node.contains(u"decision")} != 1)
        throw badValue("move");
    if (isMove || isChoice) {
        cursor.play(stringAt(node, isMove ? QStringLiteral("move") : QStringLiteral("choice")));
    } else if (isSetUp) {
        cursor.setUp(stringAt(node, "setup"));
    } else {
        const std::string side = stringAt(node, "side");
        if (side != idOf(Side::First) && side != idOf(Side::Second))
            throw badValue("side");
        cursor.decide(Step::decide(stringAt(node, "decision"), bothSides[side == idOf(Side::First) ? 0 : 1]));
    }
}

/// Reads the keys that name nodes. `ids` holds the node that each index of the file became.
void readPlaces(const QJsonObject& file, const std::vector<NodeId>& ids, Record& record) {
    const auto nodeAt = [&](const QJsonObject& object, const QString& key) {
        return ids[indexAt(object, key, 0, std::ssize(ids))];
    };
    record.current = nodeAt(file, "current");
    if (file.contains(u"head")) {
        const NodeId head = nodeAt(file, "head");
        if (!record.tree.isAncestor(head, record.tree.head()))
            throw badValue("head");
        record.tree.setHead(head);
    }
    if (file.contains(u"takenBack")) {
        const QJsonObject takenBack = typed(file, "takenBack", QJsonValue::Object).toObject();
        record.takenBack = {nodeAt(takenBack, "head"), timeAt(takenBack, "spent")};
        if (!record.hasTakenBackMoves())
            throw badValue("takenBack");
    }
}

template <class Work>
void inNode(int index, const Work& work) {
    located([index] { return RecordText::tr("node %1").arg(index); }, work);
}

/// A file whose tree has a sound shape. Its moves have not been replayed yet.
struct ParsedFile {
    explicit ParsedFile(const QByteArray& json)
        : keys(parse(json)), nodes(typed(keys, "nodes", QJsonValue::Array).toArray()) {
        if (nodes.isEmpty() || !nodes.at(0).isObject() || nodes.at(0).toObject().contains(u"move"))
            throw badValue("nodes");
        limit::checkNodes(nodes.size());
        parents.resize(nodes.size());
        for (int index = 1; index < nodes.size(); ++index) {
            inNode(index, [&] {
                parents[index] =
                    indexAt(nodes.at(index).toObject(), QStringLiteral("parent"), index - 1, index);
            });
        }
    }

    QJsonObject keys;
    QJsonArray nodes;
    std::vector<int> parents;
};

void readNodes(const ParsedFile& parsed, const Game& game, Reading& reading) {
    Record& record = reading.record;
    const QJsonArray& nodes = parsed.nodes;
    std::vector<NodeId> ids(nodes.size());
    Cursor(game, reading).walk(parsed.parents, [&](Cursor& cursor, int index) {
        inNode(index, [&] {
            const QJsonObject node = nodes[index].toObject();
            const Side mover = cursor.state().sideToMove();
            if (index > 0)
                readStep(cursor, node);
            readNodeNotes(node, game, mover, record.tree, cursor.node());
            if (node.contains(u"marks"))
                record.tree.setMarkup(cursor.node(), readMarks(node, cursor.state().diagram().cellCount()));
        });
        ids[index] = cursor.node();
    });
    readPlaces(parsed.keys, ids, record);
}

QByteArrayList entriesOf(const Step& step) {
    if (step.kind == Step::Kind::Decision)
        return {entry("decision", step.text), entry("side", idOf(step.side))};
    if (step.kind == Step::Kind::Choice)
        return {entry("choice", step.text)};
    return {(step.kind == Step::Kind::Move ? "\"move\": " : "\"setup\": ") + stringOf(step.text)};
}

void readRecord(const ParsedFile& parsed, const Catalog& catalog, Reading& reading) {
    const QJsonObject& file = parsed.keys;
    const Game& game = catalog.game(stringAt(file, "game"));
    Record& record = reading.record;
    record = {
        .options = mapAt(file, "options"), .start = stringAt(file, "start"), .info = mapAt(file, "info")};
    readSeats(file, game, record);
    readGameNotes(file, record);
    readNodes(parsed, game, reading);
}

} // namespace

Record readSanban(const QByteArray& json, const Catalog& catalog) {
    Reading reading;
    readRecord(ParsedFile(json), catalog, reading);
    return std::move(reading.record);
}

Record readSanbanFile(const QString& path, const Catalog& catalog) {
    try {
        return readSanban(decodeText(readBytes(path)).toUtf8(), catalog);
    } catch (const Error& error) {
        throw RecordError(error);
    }
}

// Laid out by hand, so that the version comes first and each node takes one line.
QByteArray writeSanban(const Record& record, const Monitor& monitor) {
    const std::vector<NodeId> order = record.tree.preorder();
    limit::checkNodes(order.size());
    std::vector<int> places(record.tree.size());
    QByteArray json;
    for (int place = 0; place < order.size(); ++place) {
        monitor.step(place, std::ssize(order));
        const auto& node = record.tree[order[place]];
        places[order[place]] = place;
        QByteArrayList entries = place == 0 ? QByteArrayList() : entriesOf(node.step);
        if (place > 0 && places[node.parent] != place - 1)
            entries << "\"parent\": " + QByteArray::number(places[node.parent]);
        entries << nodeNotesOf(node);
        if (!node.markup.empty())
            entries << marksEntry(node.markup);
        json += (place == 0 ? "\n    {" : ",\n    {") + entries.join(", ") + '}';
    }
    const auto seat = [&](int index) {
        QByteArrayList keys{entry("name", record.seats[index].name),
                            entry("player", record.seats[index].player)};
        if (record.seats[index].isAuto)
            keys << "\"auto\": true";
        if (!record.seats[index].profile.empty())
            keys << entry("profile", record.seats[index].profile);
        return objectOf(keys);
    };
    QByteArrayList entries{
        entry("format", "sanban"),           entry("version", sanbanVersion),
        entry("game", record.game),          "\"options\": " + objectOf(record.options),
        entry("start", record.start),        "\"seats\": [" + seat(0) + ", " + seat(1) + ']',
        "\"info\": " + objectOf(record.info)};
    entries << gameNotesOf(record) << entry("head", places[record.tree.head()]);
    if (record.hasTakenBackMoves())
        entries << "\"takenBack\": " +
                       objectOf(QByteArrayList{entry("head", places[record.takenBack->head]),
                                               entry("spent", record.takenBack->spent.count())});
    entries << entry("current", places[record.current]) << "\"nodes\": [";
    // In place, as the nodes may take tens of megabytes.
    json.prepend("{\n  " + entries.join(",\n  ")).append("\n  ]\n}\n");
    limit::checkBytes(json.size());
    return json;
}

void refuseToReplaceNewer(const QString& path) {
    QFile file(path);
    if (file.size() == 0 || !file.open(QIODevice::ReadOnly))
        return;
    // A pattern and no parser, as a newer file may be damaged too, or beyond today's limits.
    static const QRegularExpression format(R"("format"\s*:\s*"sanban")");
    static const QRegularExpression version(R"("version"\s*:\s*(\d{1,18}))");
    // Every release writes both keys first.
    constexpr qint64 headBytes = 1 << 20;
    const QString text = decodeText(file.read(headBytes));
    if (text.contains(format))
        refuseNewer(version.match(text).captured(1).toLongLong());
}

Format sanbanFormat() {
    return {.name = [] { return RecordText::tr("Sanban record"); },
            .extensions = {"sanban"},
            .fit =
                [](const Source& source) {
                    const QStringView text = QStringView(source.text).trimmed();
                    const bool isObject = text.startsWith(u'{') && text.sliced(1).trimmed().startsWith(u'"');
                    return isObject ? Fit::Sure : text.startsWith(u'{') ? Fit::Possible : Fit::None;
                },
            .read =
                [](const Source& source, const Catalog& catalog) {
                    const auto fill = [file = ParsedFile(source.text.toUtf8()), catalog](
                                          int, Reading& reading) { readRecord(file, catalog, reading); };
                    return Games{.count = 1, .fill = fill};
                },
            .holds =
                {.start = true, .variations = true, .setUps = true, .openingRules = true, .everything = true},
            .writeTree = [](const Record& record, const Game&,
                            const Monitor& monitor) { return writeSanban(record, monitor); }};
}

} // namespace sanban
