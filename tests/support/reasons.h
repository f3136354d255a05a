#pragma once

#include "tests/support/games.h"

#include <span>

// What the tests of each game's reasons share.

namespace sanban {

/// Empty if nothing was found.
inline QString idOf(const std::optional<Finding>& finding) {
    return finding ? finding->reason.id() : "";
}

/// A row for every reason, so that a reason without a case fails.
inline void addRowForEachReason(std::span<const Reason> reasons) {
    QTest::addColumn<QString>("reason");
    for (const Reason& reason : reasons)
        QTest::newRow(reason.id()) << reason.id();
}

template <class Cases>
const auto& fetchCase(const Cases& cases) {
    QFETCH(QString, reason);
    const auto found = std::ranges::find_if(cases, [&](const auto& any) { return reason == any.reason; });
    return cases.at(found - cases.begin());
}

inline QStringList sortedWords(const QString& text) {
    QStringList words = text.split(' ', Qt::SkipEmptyParts);
    words.sort();
    return words;
}

template <class Name>
QStringList namesOf(const std::vector<int>& cells, Name name) {
    QString text;
    for (const int cell : cells)
        text += QString::fromStdString(name(cell)) + ' ';
    return sortedWords(text);
}

} // namespace sanban
