#pragma once

#include "core/model/adviser.h"
#include "ui/study/study_context.h"

#include <QWidget>

class QGridLayout;
class QToolButton;

namespace sanban::ui {

class AnalysisPanel;
class EvaluationBar;
class LinePreview;
class ProofPanel;

/// All that an engine says about the position: the analysis, the proofs, and their marks on the board. During
/// play it has no buttons, and is shown only while a key or the menu has turned something on.
class EnginePane : public QWidget {
    Q_OBJECT

public:
    /// The page's `review` action gets a button here too.
    EnginePane(const StudyContext& context, Analyst& analyst, Adviser& adviser, LinePreview& preview,
               QAction* review, QWidget* parent);

    QList<QAction*> commands() const { return {m_analysis, m_findWin, m_findDefences}; }
    AnalysisPanel& analysisPanel() const { return *m_analysisPanel; }
    ProofPanel& proofPanel() const { return *m_proofPanel; }
    /// For the page to place.
    QWidget* evaluationBar() const;
    /// Whether there is anything to show under the buttons.
    bool isOpen() const;
    /// Turns the analysis off for the time being, as during a retry, where it would show the answer.
    void setSuspended(bool suspended);
    /// After the position or the language has changed.
    void refresh();
    /// Draws the scores and lines on the board, which has lost them with its last snapshot.
    void showOnBoard();
    /// After the board's switches have changed.
    void updateScoring();

signals:
    /// The scores or `isOpen` may have changed.
    void changed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isAnalysing() const;
    bool scoresEveryMove() const;
    void showScores();
    void arrangeButtons();

    const StudyContext& m_context;
    Analyst& m_analyst;
    LinePreview& m_preview;
    QAction *m_analysis, *m_findWin, *m_findDefences;
    QWidget* m_buttons = new QWidget;
    QGridLayout* m_buttonGrid;
    QList<QToolButton*> m_toolButtons;
    int m_buttonColumns = 0;
    EvaluationBar* m_bar;
    AnalysisPanel* m_analysisPanel;
    ProofPanel* m_proofPanel;
    bool m_isSuspended = false;
    bool m_hasMarkup = false; ///< Whether the marks on the board are a proof's, and so ours to remove.
};

} // namespace sanban::ui
