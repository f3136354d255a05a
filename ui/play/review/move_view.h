#pragma once

#include "ui/play/review/line_bar.h"
#include "ui/play/review/verdict_card.h"

namespace sanban::ui {

class LessonButton;

/// One move of a review, or a retry of it: the coach's words, and all that can be done from there.
class MoveView : public QWidget {
    Q_OBJECT

public:
    struct Offers {
        int moment = 0; ///< The move's place among the key moments, from 1, or 0 if it is not one.
        int momentCount = 0;
        bool hasPreviousMoment = false;
        bool hasNextMoment = false;
        bool hasSequel = false; ///< A punishment, or the line after a good find.
        bool hasBetterMove = false;
        bool isShownBefore = false; ///< The board shows the position before the move.
        bool canRetry = false;
        bool hasNextMistake = false;
        bool isRetrying = false;
        bool hasAnswer = false; ///< The retry's best move has been neither found nor shown.
        std::optional<Reason> fault;
    };

    /// It takes over both widgets.
    MoveView(LineBar* lineBar, LessonButton* lesson);

    void refresh(const VerdictCard::Content& content, const Offers& offers);
    QString spokenText() const { return m_card->spokenText(); }

signals:
    void summaryWanted();
    void previousMomentWanted();
    void nextMomentWanted();
    void sequelWanted();
    void betterMoveWanted();
    void betterLineWanted();
    void retryWanted();
    void answerWanted();
    void nextMistakeWanted();

private:
    LineBar* m_lineBar;
    LessonButton* m_lesson;
    VerdictCard* m_card = new VerdictCard;
    QLabel* m_place;
    QPushButton *m_summary, *m_previous, *m_next;
    QPushButton *m_sequel, *m_betterMove, *m_betterLine, *m_retry, *m_answer, *m_nextMistake;
};

} // namespace sanban::ui
