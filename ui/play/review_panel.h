#pragma once

#include "core/coach/review.h"
#include "core/model/exercise.h"
#include "core/model/reviewer.h"
#include "ui/play/board_page.h"

class QProgressBar;
class QPushButton;

namespace sanban::ui {

/// A review: what it says of the move on show, and the retrying of mistakes. Its chart goes under the board.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(BoardPage& page, Analyst& analyst, Preparer& preparer, std::shared_ptr<Thinker> thinker);

    QWidget* chart() const { return m_chart; }
    bool isOpen() const { return m_isOpen; }
    bool isRetrying() const { return m_retry != nullptr; }
    /// Opening grades whatever has no grade yet.
    void setOpen(bool open);
    void refresh();
    /// Lowers the graph, to leave the board room in a low window.
    void setCompact(bool compact) { m_graph->setFixedHeight(compact ? 34 : 76); }
    /// False unless it is a legal attempt at the mistake that is being retried.
    bool takeAttempt(Move move);

signals:
    void finished();
    void retryingChanged();

private:
    void createChart();
    void refreshChart(const ReviewSummary& summary);
    QString verdictText();
    /// The next after the move on show, or else the first. A person's own, if the game had a person.
    std::optional<NodeId> nextMistake(bool ownOnly) const;
    void retry(std::optional<NodeId> mistake);
    void showJudgement(Move move, bool isRight);
    void showAnswer();

    BoardPage& m_page;
    GameModel& m_model;
    std::shared_ptr<Thinker> m_thinker;
    Reviewer m_reviewer;
    bool m_isOpen = false;
    NodeId m_mistake = GameTree::root; ///< The one being retried.
    std::unique_ptr<Exercise> m_retry;
    std::function<QString()> m_feedback; ///< A function, so that it follows the language.

    QWidget* m_chart = new QWidget;
    QWidget* m_graph;
    QLabel *m_verdict, *m_accuracy;
    QProgressBar* m_progress;
    QAction *m_cancel, *m_turningPoint, *m_next, *m_startRetry, *m_answer;
};

} // namespace sanban::ui
