#include "core/record/sanban_review.h"

#include "core/record/json_values.h"
#include "core/rules/text.h"

#include <QJsonArray>

#include <algorithm>

namespace sanban {
namespace {

using namespace json;

/// No count of points, cells or effort is larger, and sums of these cannot overflow.
constexpr int largestNumber = 100'000;

int numberOf(const QJsonValue& value, const QString& key, int least, int most) {
    const int number = value.toInt(least - 1);
    if (number < least || number > most)
        throw badValue(key);
    return number;
}

std::optional<int> numberAt(const QJsonObject& review, const QString& key, int least, int most) {
    return review.contains(key) ? std::optional(numberOf(review[key], key, least, most)) : std::nullopt;
}

template <class Enum>
Enum enumAt(const QJsonObject& review, const QString& key, const auto& ids) {
    const auto found = std::ranges::find(ids, stringAt(review, key));
    if (found == ids.end())
        throw badValue(key);
    return static_cast<Enum>(found - ids.begin());
}

std::vector<std::string> movesAt(const QJsonObject& review, const QString& key) {
    const std::string text = stringAt(review, key);
    const auto words = splitWords(text);
    return {words.begin(), words.end()};
}

std::string joined(const std::vector<std::string>& moves) {
    std::string text;
    for (const std::string& move : moves)
        text += (text.empty() ? "" : " ") + move;
    return text;
}

Finding findingOf(const QJsonObject& review, const Game& game) {
    std::vector<Reason> findings = game.findings();
    findings.insert(findings.end(), finding::common.begin(), finding::common.end());
    const std::string id = stringAt(review, "finding");
    const auto known = std::ranges::find_if(findings, [&](Reason reason) { return id == reason.id(); });
    if (known == findings.end())
        throw badValue("finding");
    Finding finding{*known, stringAt(review, "subject")};
    const QJsonArray cells = typed(review, "cells", QJsonValue::Array).toArray();
    for (const auto& cell : cells)
        finding.cells.push_back(numberOf(cell, "cells", 0, largestNumber));
    return finding;
}

} // namespace

Assessment readReview(const QJsonObject& review, const Game& game, Side mover) {
    const auto gain = numberAt(review, "goodFind", 0, certain);
    return {.mover = mover,
            .grade = enumAt<Grade>(review, "grade", gradeIds),
            .best = stringAt(review, "best"),
            .bestChance = indexAt(review, "bestChance", -1, certain + 1),
            .chance = indexAt(review, "chance", -1, certain + 1),
            .finding = review.contains(u"finding") ? std::optional(findingOf(review, game)) : std::nullopt,
            .loss = numberAt(review, "loss", 0, largestNumber),
            .isExact = typed(review, "exact", QJsonValue::Bool).toBool(),
            .isForced = typed(review, "forced", QJsonValue::Bool).toBool(),
            .isGoodFind = gain.has_value(),
            .line = movesAt(review, "line"),
            .reply = movesAt(review, "reply"),
            .effort = numberAt(review, "effort", 0, largestNumber).value_or(0),
            .phase = review.contains(u"phase") ? std::optional(enumAt<Phase>(review, "phase", phaseIds))
                                               : std::nullopt,
            .lead = numberAt(review, "lead", -largestNumber, largestNumber),
            .cost = numberAt(review, "cost", 0, certain),
            .gain = gain.value_or(0)};
}

QByteArray reviewTextOf(const Assessment& review) {
    QByteArrayList entries{entry("grade", gradeIds[static_cast<int>(review.grade)]),
                           entry("best", review.best), entry("bestChance", review.bestChance),
                           entry("chance", review.chance)};
    if (review.finding) {
        entries << entry("finding", review.finding->reason.id()) << entry("subject", review.finding->subject);
        QByteArrayList cells;
        for (const int cell : review.finding->cells)
            cells << QByteArray::number(cell);
        if (!cells.empty())
            entries << "\"cells\": [" + cells.join(", ") + ']';
    }
    for (const auto& [key, number] :
         {std::pair{"cost", review.cost}, {"loss", review.loss}, {"lead", review.lead}}) {
        if (number)
            entries << entry(key, *number);
    }
    if (review.isExact)
        entries << "\"exact\": true";
    if (review.isForced)
        entries << "\"forced\": true";
    if (review.isGoodFind)
        entries << entry("goodFind", review.gain);
    if (review.phase)
        entries << entry("phase", phaseIds[static_cast<int>(*review.phase)]);
    if (review.effort > 0)
        entries << entry("effort", review.effort);
    if (!review.line.empty())
        entries << entry("line", joined(review.line));
    if (!review.reply.empty())
        entries << entry("reply", joined(review.reply));
    return objectOf(entries);
}

} // namespace sanban
