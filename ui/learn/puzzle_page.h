#pragma once

#include "core/puzzle/rules.h"
#include "core/storage/puzzle_schedule.h"
#include "ui/learn/exercise_page.h"

namespace sanban::ui {

/// One puzzle. It stores the attempt as soon as that is decided: by the first wrong move or hint, or else by
/// the solution.
class PuzzlePage : public ExercisePage {
    Q_OBJECT

public:
    /// `index` is one of the schedule's entries.
    PuzzlePage(PuzzleSchedule schedule, int index, const Presentation& presentation, Services& services);

    const PuzzleSchedule::Entry& entry() const { return m_schedule.entries()[m_index]; }
    const Puzzle& puzzle() const { return entry().puzzle; }
    bool wasAttempted() const { return m_wasClean.has_value(); }

signals:
    void nextWanted();
    void listWanted();
    /// For the puzzles that are due to be tried again.
    void dueWanted();
    void studyWanted(const sanban::Record& record, sanban::Side solver);

protected:
    QString taskText() const override;
    QString remarkText() const override;
    QString replyText(const Feedback& feedback) const override;
    QString successText() const override;
    std::vector<Markup> markup() const override;
    QString nextText() const override { return tr("Next puzzle"); }
    void goOn() override { emit nextWanted(); }
    /// Each call tells more: what to look for, then where, and then the move.
    void giveHint() override;

private:
    enum class Hint : std::uint8_t { None, Idea, Place, Answer };

    void createBar();
    void createStanding();
    void showPreparation();
    void storeAttempt(bool isClean);
    void showStanding();
    std::vector<int> hintedCells() const;

    PuzzleSchedule m_schedule;
    int m_index;
    std::shared_ptr<const PuzzleRules> m_rules;
    std::unique_ptr<State> m_start;
    int m_ratingBefore;
    std::optional<bool> m_wasClean;
    Hint m_hint = Hint::None; ///< For the move that is wanted now.

    QLabel *m_rating = nullptr, *m_count = nullptr;
    QPushButton* m_due = nullptr;
};

} // namespace sanban::ui
