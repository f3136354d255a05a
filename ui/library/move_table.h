#pragma once

#include "core/library/library.h"
#include "ui/board/presentation.h"
#include "ui/common/game_table.h"

namespace sanban::ui {

/// The explorer's moves: how often each was played, how it scored, and a bar of its wins, draws and losses.
class MoveTable : public GameTable {
    Q_DECLARE_TR_FUNCTIONS(MoveTable)

public:
    explicit MoveTable(const Presentation& presentation);

    void setLines(const sanban::State& state, std::vector<Exploration::Line> lines);
    const std::vector<Exploration::Line>& lines() const { return m_lines; }

    /// The mover's share of the points, in percent. Empty if none of the games was finished.
    static QString scoreText(const Results& results, Side mover);

private:
    const Presentation& m_presentation;
    std::vector<Exploration::Line> m_lines;
};

} // namespace sanban::ui
