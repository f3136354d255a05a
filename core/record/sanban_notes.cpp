#include "core/record/sanban_notes.h"

#include "core/record/json_values.h"
#include "core/record/sanban_review.h"

#include <algorithm>

namespace sanban {

using namespace json;

Milliseconds timeAt(const QJsonObject& object, const QString& key) {
    return Milliseconds(indexAt(object, key, 0, 2 * TimeControl::longest.count() + 1));
}

void readGameNotes(const QJsonObject& file, Record& record) {
    const QJsonObject clock = typed(file, "clock", QJsonValue::Object).toObject();
    record.clock = {timeAt(clock, "main"), timeAt(clock, "increment"), timeAt(clock, "byoyomi")};
    record.spent = timeAt(clock, "spent");
    record.wasHelped = typed(file, "helped", QJsonValue::Bool).toBool();
    record.wasImported = typed(file, "imported", QJsonValue::Bool).toBool();
    record.wasCounted = typed(file, "counted", QJsonValue::Bool).toBool();
    record.wasPlayed = typed(file, "played", QJsonValue::Bool).toBool();
}

QByteArrayList gameNotesOf(const Record& record) {
    QByteArrayList entries;
    if (record.clock.isOn())
        entries << "\"clock\": " + objectOf(QByteArrayList{entry("main", record.clock.main.count()),
                                                           entry("increment", record.clock.increment.count()),
                                                           entry("byoyomi", record.clock.byoyomi.count()),
                                                           entry("spent", record.spent.count())});
    if (record.wasPlayed)
        entries << "\"played\": true";
    if (record.wasImported)
        entries << "\"imported\": true";
    if (record.wasHelped)
        entries << "\"helped\": true";
    if (record.wasCounted)
        entries << "\"counted\": true";
    return entries;
}

void readNodeNotes(const QJsonObject& node, const Game& game, Side mover, GameTree& tree, NodeId id) {
    if (node.contains(u"comment"))
        tree.setComment(id, stringAt(node, "comment"));
    if (node.contains(u"review")) {
        if (id == GameTree::root || tree[id].step.kind != Step::Kind::Move)
            throw badValue("review");
        tree.setReview(id, readReview(typed(node, "review", QJsonValue::Object).toObject(), game, mover));
    }
    if (node.contains(u"clocks")) {
        const QJsonObject banks = typed(node, "clocks", QJsonValue::Object).toObject();
        tree.setBanks(id, {timeAt(banks, "first"), timeAt(banks, "second")});
    }
}

QByteArrayList nodeNotesOf(const GameTree::Node& node) {
    QByteArrayList entries;
    if (!node.comment.empty())
        entries << entry("comment", node.comment);
    if (node.banks)
        entries << "\"clocks\": " + objectOf(QByteArrayList{entry("first", (*node.banks)[0].count()),
                                                            entry("second", (*node.banks)[1].count())});
    if (node.review)
        entries << "\"review\": " + reviewTextOf(*node.review);
    return entries;
}

} // namespace sanban
