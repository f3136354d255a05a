#pragma once

#include "ui/common/game_table.h"
#include "ui/library/library_service.h"

namespace sanban::ui {

/// The games of a search, in some or all of the columns.
class FoundTable : public GameTable {
    Q_DECLARE_TR_FUNCTIONS(FoundTable)

public:
    FoundTable(const Presentation& presentation, const OpeningNames& names, std::vector<GameColumn> columns);

    const std::vector<GameColumn>& columns() const { return m_columns; }
    const FoundGames& games() const { return m_games; }
    void setGames(FoundGames games);
    std::optional<GameRow> chosenGame() const;

    /// The final count, or else 1–0, ½–½ or 0–1.
    static QString resultOf(const GameRow& row);

private:
    QString headerOf(GameColumn column) const;
    QString textOf(const GameRow& row, GameColumn column) const;

    const Presentation& m_presentation;
    const OpeningNames& m_names;
    std::vector<GameColumn> m_columns;
    FoundGames m_games;
};

} // namespace sanban::ui
