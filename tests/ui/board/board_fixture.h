#pragma once

#include "app/desktop/presentations.h"
#include "core/game/replay.h"
#include "core/support/words.h"
#include "tests/support/games.h"
#include "ui/board/board_view.h"

#include <QTest>

namespace sanban {

/// A BoardView on its own, which plays every legal move that is asked for and refuses the others.
class BoardFixture {
public:
    explicit BoardFixture(std::string_view game, const std::string& line = "startpos",
                          const Options& options = {})
        : m_presentations(makePresentations(allGames())),
          presentation(ui::presentationOf(m_presentations, game)),
          state(parsePositionLine(presentation.game(), presentation.game().completeOptions(options), line)),
          view(presentation, state->diagram()) {
        QStringList switchedOn;
        for (const ui::Switch& option : presentation.switches()) {
            if (option.isOnAtFirst)
                switchedOn += option.name;
        }
        view.board().setSwitches(switchedOn);
        view.showSnapshot(ui::Snapshot::of(*state), false);
        QObject::connect(&view, &ui::BoardView::moveWanted, [this](Move move) { submit(move); });
        view.setAnimated(false);
        view.resize(500, 500);
        view.show();
    }

    Move moveOf(std::string_view text) const { return *state->parseMove(text); }
    QPoint centreOf(int cell) const { return view.cellRect(cell).center(); }
    void click(int cell) const { QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, centreOf(cell)); }

    QImage picture() { return view.viewport()->grab().toImage(); }
    QColor colourAt(int cell) { return picture().pixelColor(centreOf(cell)); }

    void submit(Move move) {
        if (const auto refusal = state->refusal(move)) {
            view.showRefusal(wordsOf(refusal->reason), refusal->cells);
            return;
        }
        state->play(move);
        ui::Snapshot snapshot = ui::Snapshot::of(*state);
        snapshot.last = move;
        view.showSnapshot(std::move(snapshot), false);
    }

private:
    ui::Presentations m_presentations;

public:
    const ui::Presentation& presentation;
    std::unique_ptr<State> state;
    ui::BoardView view;
};

} // namespace sanban
