#pragma once

#include "core/model/adviser.h"
#include "ui/play/board_page.h"

namespace sanban::ui {

class AnalysisPanel;
class ReviewPanel;

/// The coach's part of the playing page: its three actions, their panels, and the scores on the board. All of
/// it stays folded away during play.
class CoachTools : public QWidget {
    Q_OBJECT

public:
    CoachTools(BoardPage& page, Analyst& analyst, Adviser& adviser, const std::shared_ptr<Thinker>& thinker,
               Services& services);

    QList<QAction*> commands() const { return {m_review, m_analysis, m_findWin}; }
    AnalysisPanel& analysisPanel() const { return *m_analysisPanel; }
    ReviewPanel& reviewPanel() const { return *m_reviewPanel; }
    bool needsRoom() const;
    /// Of the best move, while scores are on show.
    std::optional<Score> outlook() const;
    void setReviewing(bool reviewing);
    /// After the position or the language has changed.
    void refresh();

signals:
    void changed();

private:
    bool isAnalysing() const;
    bool isScoring() const;
    void arrangeButtons();
    void updateScoring();
    void showScores();

    BoardPage& m_page;
    GameModel& m_model;
    Analyst& m_analyst;
    QAction *m_review, *m_analysis, *m_findWin;
    QWidget* m_buttons = new QWidget;
    QList<QToolButton*> m_toolButtons;
    AnalysisPanel* m_analysisPanel;
    ReviewPanel* m_reviewPanel;
};

} // namespace sanban::ui
