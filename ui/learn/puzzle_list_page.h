#pragma once

#include "core/puzzle/rules.h"
#include "core/storage/puzzle_schedule.h"
#include "ui/board/presentation.h"

#include <QWidget>

class QLabel;
class QListView;
class QPushButton;
class QTreeWidget;

namespace sanban::ui {

class PuzzleGallery;

/// One game's puzzles to choose from: by theme, those to try again, and those from the person's games.
class PuzzleListPage : public QWidget {
    Q_OBJECT

public:
    PuzzleListPage(PuzzleSchedule schedule, const PuzzleSet& chosen, const Presentation& presentation);
    ~PuzzleListPage() override;

    const PuzzleSchedule& schedule() const { return m_schedule; }
    const PuzzleSet& chosen() const;

signals:
    void leaveWanted();
    /// `index` is one of the schedule's entries, in the chosen set.
    void puzzleWanted(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void createSets(const PuzzleSet& chosen);
    void createGallery(const Presentation& presentation);
    void nameSets();
    void showChosen();

    PuzzleSchedule m_schedule;
    std::shared_ptr<const PuzzleRules> m_rules;
    std::vector<PuzzleSet> m_sets;
    std::optional<int> m_suggested; ///< The next of the chosen set.

    QTreeWidget* m_setList;
    QListView* m_view;
    PuzzleGallery* m_gallery = nullptr;
    QLabel* m_about;
    QPushButton* m_start;
};

} // namespace sanban::ui
