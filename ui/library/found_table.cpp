#include "ui/library/found_table.h"

#include "core/support/words.h"
#include "ui/common/language.h"

namespace sanban::ui {

FoundTable::FoundTable(const Presentation& presentation, const OpeningNames& names,
                       std::vector<GameColumn> columns)
    : m_presentation(presentation), m_names(names), m_columns(std::move(columns)) {
    if (names.all().empty())
        std::erase(m_columns, GameColumn::Opening);
    setDense();
    keepTranslated(this, [this] {
        setAccessibleName(tr("Games found"));
        const int chosen = chosenRow().value_or(0);
        setGames(m_games);
        selectRow(chosen);
    });
}

void FoundTable::setGames(FoundGames games) {
    m_games = std::move(games);
    QStringList headers;
    for (const GameColumn column : m_columns)
        headers += headerOf(column);
    setRows(headers, m_games.size(), [this](int index) {
        const GameRow row = m_games.at(index);
        QStringList texts;
        for (const GameColumn column : m_columns)
            texts += textOf(row, column);
        return texts;
    });
}

std::optional<GameRow> FoundTable::chosenGame() const {
    const auto row = chosenRow();
    return row ? std::optional(m_games.at(*row)) : std::nullopt;
}

QString FoundTable::resultOf(const GameRow& row) {
    if (row.score)
        return QString("%1–%2").arg(row.score->front()).arg(row.score->back());
    return std::array{"", "1–0", "0–1", "½–½"}[static_cast<int>(row.result)];
}

QString FoundTable::headerOf(GameColumn column) const {
    switch (column) {
    case GameColumn::First:
        return m_presentation.sideName(Side::First);
    case GameColumn::Second:
        return m_presentation.sideName(Side::Second);
    case GameColumn::Result:
        return tr("Result");
    case GameColumn::Event:
        return tr("Event");
    case GameColumn::Date:
        return tr("Date");
    case GameColumn::Opening:
        return tr("Opening");
    case GameColumn::Moves:
        break;
    }
    return tr("Moves");
}

QString FoundTable::textOf(const GameRow& row, GameColumn column) const {
    switch (column) {
    case GameColumn::First:
        return row.names[0];
    case GameColumn::Second:
        return row.names[1];
    case GameColumn::Result:
        return resultOf(row);
    case GameColumn::Event:
        return row.event;
    case GameColumn::Date:
        return row.date.section(u'T', 0, 0);
    case GameColumn::Opening:
        if (const auto name = m_names.nameOf(row.opening))
            return wordsOf(*name);
        return {};
    case GameColumn::Moves:
        break;
    }
    return QString::number(row.moveCount);
}

} // namespace sanban::ui
