#pragma once

#include "core/model/exercise.h"
#include "ui/play/board_page.h"

class QListWidget;
class QProgressBar;
class QPushButton;

namespace sanban::ui {

/// A game's puzzles, with the one that is chosen.
struct PuzzleList {
    std::vector<Puzzle> puzzles;
    std::vector<bool> isSolved;
    int index = 0;

    const Puzzle& chosen() const { return puzzles[index]; }
    /// The first that is not solved, from `start` on and then round again. `start` itself if all are.
    int nextUnsolved(int start) const;
};

/// One puzzle, and the list of the others. The computer defends, and a wrong move is refused.
class PuzzlePage : public BoardPage {
    Q_OBJECT

public:
    PuzzlePage(PuzzleList list, const Presentation& presentation, Services& services);

    const GameModel& model() const { return m_exercise.model(); }
    std::string position() const override { return model().state().text(); }
    People people() const override;

signals:
    void puzzleWanted(int index);

private:
    void createPanel();
    void markSolved();
    void refresh();
    void listPuzzles();

    PuzzleList m_puzzles;
    Preparer& m_preparer;
    Exercise m_exercise;

    QLabel *m_status, *m_task, *m_count;
    QProgressBar* m_progress;
    QListWidget* m_list;
    QAction *m_hint, *m_again;
    QPushButton* m_next;
};

} // namespace sanban::ui
