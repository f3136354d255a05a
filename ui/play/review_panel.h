#pragma once

#include "core/model/reviewer.h"
#include "core/storage/imported_game.h"
#include "ui/board/grade_style.h"
#include "ui/play/board_page.h"
#include "ui/play/review/review_words.h"

class QProgressBar;
class QPushButton;

namespace sanban::ui {

class ClaimCard;
class LineBar;
class MoveMarker;
class MoveView;
class Retry;
class ReviewGraph;
class SummaryView;

/// A review. It opens with a summary, and then speaks of one move at a time and marks it on the board. Its
/// chart goes under the board.
///
/// The move spoken of is usually the one on show. To show the better move, the review instead takes the model
/// to the position before, so that analysis and the person's own tries are about that same position.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(BoardPage& page, Analyst& analyst, Preparer& preparer, std::shared_ptr<Thinker> thinker);
    ~ReviewPanel() override;

    QWidget* chart() const;
    bool isOpen() const { return m_isOpen; }
    bool isRetrying() const { return m_retry != nullptr; }
    /// Whether the board shows a position of the coach's in place of the model's.
    bool isPlayingLine() const;
    /// Scores and candidates would give away a retry's answer, or stand on the wrong position.
    bool hidesAdvice() const { return isRetrying() || isPlayingLine(); }
    /// Opening grades whatever has no grade yet.
    void setOpen(bool open);
    /// Call it after each new snapshot, which takes the review's marks off the board.
    void refresh();
    /// Lets the chart's pane start low, to leave the board room in a low window.
    void setCompact(bool compact);
    /// Offers "This is my game", for a record that came from elsewhere.
    void setClaimable(bool claimable) { m_isClaimable = claimable; }
    /// False unless it is a legal attempt at the mistake that is being retried.
    bool takeAttempt(Move move);
    /// Opens the review at a move of the line on show. A bad move is shown from the position before it.
    void showMove(NodeId node);

signals:
    void finished();
    void hidesAdviceChanged();
    /// The person asked for a review from the chart.
    void openWanted();
    /// A line was played out, and whatever lay over the model's position must be drawn again.
    void boardWanted();
    void claimWanted(const sanban::Claim& claim);
    void progressWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class View : std::uint8_t { Summary, Move, Claim };

    /// Left until the review is first opened, because it is over a quarter of the work of making a game's
    /// page.
    void createViews();
    void listenToViews();
    ReviewWords words() const { return {m_model, m_page.presentation(), m_page.people()}; }
    ReviewSummary summary() const { return ReviewSummary::of(m_model.record().tree, m_model.line().nodes()); }
    NodeId subject() const { return m_upcoming.value_or(m_model.record().current); }
    /// Null unless the subject has a grade.
    const Assessment* subjectReview() const { return m_model.record().tree[subject()].review.get(); }
    /// The first of these nodes that comes after the subject on the line, or the last that comes before it.
    std::optional<NodeId> nextOf(const std::vector<NodeId>& nodes) const;
    std::optional<NodeId> previousOf(const std::vector<NodeId>& nodes) const;
    /// The person's own, if one side is theirs.
    std::vector<NodeId> mistakesToRetry() const;

    void followModel();
    void refreshMove(const ReviewSummary& summary);
    void markBoard();

    void setView(View view);
    void goTo(NodeId node, bool isBefore);
    void showNextOfKind(Side side, GradeStyle::Kind kind);
    void playLine(bool isBestLine);
    void retry(std::optional<NodeId> mistake);
    void endRetry();
    void tellJudgement(bool isRight);

    BoardPage& m_page;
    Analyst& m_analyst;
    GameModel& m_model;
    std::shared_ptr<Thinker> m_thinker;
    Reviewer m_reviewer;
    bool m_isOpen = false;
    bool m_isClaimable = false;
    bool m_hasMarks = false;
    View m_view = View::Summary;
    NodeId m_node = GameTree::root; ///< The one on show when the view was chosen. Leaving it shows the move.
    std::optional<NodeId> m_upcoming; ///< The subject, while the position before it is on show.
    std::optional<NodeId> m_announced;
    NodeId m_lastCounted = GameTree::root; ///< The last move that a count in the summary led to.
    std::unique_ptr<Retry> m_retry;

    MoveMarker* m_marker;
    LineBar* m_lineBar;
    ReviewGraph* m_graph;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_cancel = nullptr;
    QPushButton* m_resume = nullptr;
    SummaryView* m_summaryView = nullptr;
    MoveView* m_moveView = nullptr;
    ClaimCard* m_claimCard = nullptr;
};

} // namespace sanban::ui
