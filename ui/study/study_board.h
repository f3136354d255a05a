#pragma once

#include "core/model/adviser.h"
#include "ui/study/study_context.h"

#include <QWidget>

class QScrollArea;

namespace sanban::ui {

class EnginePane;
class NotesPane;
class Panes;
class ReferencePane;
class SteppingBar;
class TreePane;

/// The panes beside the board in study: the tree, the comment and the engine, with room for the page's move
/// list and review. During play only the move list and an engine that was asked for are shown.
class StudyBoard : public QWidget {
    Q_OBJECT

public:
    /// What the page has made itself, and wants placed here.
    struct PageParts {
        QWidget* moveList;
        QWidget* review;
        QAction* reviewAction;
        QAction* undo;
        QAction* redo;
        std::chrono::milliseconds replayInterval;
    };
    /// What the page has to say about the layout.
    struct Arrangement {
        bool showsMovesInPlay = false;
        bool isReviewing = false;
        bool isLow = false; ///< The window has no room for all the panes at once.
    };

    StudyBoard(StudyContext context, Analyst& analyst, Adviser& adviser, const PageParts& parts,
               QWidget* parent = nullptr);
    ~StudyBoard() override;

    TreePane& treePane() const { return *m_treePane; }
    EnginePane& enginePane() const { return *m_enginePane; }
    /// For the page to place under the board.
    SteppingBar& steppingBar() const { return *m_steppingBar; }
    const StudyContext& context() const { return m_context; }
    /// Takes it over, and places it above the engine. There is room for one.
    void setReferencePane(ReferencePane* pane);
    /// For the Game menu. A null entry is a separator.
    QList<QAction*> commands() const;

    /// Takes a move that was made on the board in study. Returns false during play.
    bool takeMove(Move move);
    /// Keeps the engine's advice and the next moves off the board, as during a retry.
    void setHidesAdvice(bool hides);
    /// Hides itself if that leaves no pane to show.
    void arrange(Arrangement arrangement);
    /// After the position or the language has changed.
    void refresh();

signals:
    /// The record's marks and the next moves have been drawn again.
    void boardRedrawn();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showOnBoard();
    void takeEdit();

    StudyContext m_context;
    SteppingBar* m_steppingBar;
    TreePane* m_treePane;
    NotesPane* m_notesPane;
    EnginePane* m_enginePane;
    ReferencePane* m_reference = nullptr;
    QWidget* m_moveList;
    QScrollArea* m_review;
    Panes *m_rows, *m_treeRow, *m_notesRow;
    Arrangement m_arrangement;
    bool m_hidesAdvice = false;
};

} // namespace sanban::ui
