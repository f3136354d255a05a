#include "core/library/game_filter.h"

#include "core/record/text.h"

#include <QRegularExpression>

namespace sanban {

std::optional<GameFilter::Ending> GameFilter::endingNamed(const QString& id) {
    const qsizetype place = endingIds().indexOf(id);
    return place < 0 ? std::nullopt : std::optional(static_cast<Ending>(place));
}

bool GameFilter::setYears(const QString& text) {
    static const QRegularExpression form(R"(^\s*(\d{4})?\s*(?:([-~〜])\s*(\d{4})?)?\s*$)");
    const auto match = form.match(narrowed(text));
    const int first = match.captured(1).toInt();
    const int last = match.captured(2).isEmpty() ? first : match.captured(3).toInt();
    if (!match.hasMatch() || (last != 0 && last < first))
        return false;
    firstYear = first;
    lastYear = last;
    return true;
}

QString GameFilter::years() const {
    const auto textOf = [](int year) { return year == 0 ? QString() : QString::number(year); };
    return firstYear == lastYear ? textOf(firstYear) : textOf(firstYear) + u'-' + textOf(lastYear);
}

} // namespace sanban
