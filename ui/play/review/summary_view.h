#pragma once

#include "ui/play/review/summary_card.h"

class QPushButton;

namespace sanban::ui {

/// What a review opens with: a greeting, the way into its key moments, and its figures.
class SummaryView : public QWidget {
    Q_OBJECT

public:
    struct Offers {
        bool isComplete = false; ///< Every move has its grade, and no review is running.
        bool canRetry = false;
        bool canDeepen = false;
        bool canClaim = false; ///< The game came from elsewhere. Otherwise it leads on to the progress page.
    };

    SummaryView(const GameModel& model, const Presentation& presentation);

    SummaryCard& card() const { return *m_card; }
    void refresh(const ReviewSummary& summary, const ReviewWords& words, Offers offers);

signals:
    void momentsWanted();
    void turningPointWanted();
    void retryWanted();
    void deepeningWanted();
    void claimWanted();
    void progressWanted();

private:
    const GameModel& m_model;
    const Presentation& m_presentation;
    QLabel* m_greeting;
    SummaryCard* m_card = new SummaryCard;
    QPushButton *m_moments, *m_turningPoint, *m_retry, *m_deepen, *m_claim, *m_progress;
};

} // namespace sanban::ui
