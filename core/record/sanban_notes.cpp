#include "core/record/sanban_notes.h"

#include "core/record/json_values.h"

#include <algorithm>

namespace sanban {
namespace {

using namespace json;

Assessment assessmentOf(const QJsonObject& review, const Game& game, Side mover) {
    const auto grade = std::ranges::find(gradeIds, stringAt(review, "grade"));
    if (grade == gradeIds.end())
        throw badValue("grade");
    Assessment assessment{mover, static_cast<Grade>(grade - gradeIds.begin()), stringAt(review, "best"),
                          indexAt(review, "bestChance", -1, certain + 1),
                          indexAt(review, "chance", -1, certain + 1)};
    if (!review.contains(u"finding"))
        return assessment;
    std::vector<Reason> findings = game.findings();
    findings.insert(findings.end(), finding::common.begin(), finding::common.end());
    const std::string id = stringAt(review, "finding");
    const auto known = std::ranges::find_if(findings, [&](Reason reason) { return id == reason.id(); });
    if (known == findings.end())
        throw badValue("finding");
    assessment.finding = {*known, stringAt(review, "subject")};
    return assessment;
}

QByteArray textOf(const Assessment& review) {
    QByteArrayList entries{entry("grade", gradeIds[static_cast<int>(review.grade)]),
                           entry("best", review.best), entry("bestChance", review.bestChance),
                           entry("chance", review.chance)};
    if (review.finding)
        entries << entry("finding", review.finding->reason.id()) << entry("subject", review.finding->subject);
    return objectOf(entries);
}

} // namespace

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
        tree.setReview(id, assessmentOf(typed(node, "review", QJsonValue::Object).toObject(), game, mover));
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
        entries << "\"review\": " + textOf(*node.review);
    return entries;
}

} // namespace sanban
