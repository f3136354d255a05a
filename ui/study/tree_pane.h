#pragma once

#include "ui/study/study_context.h"

#include <QWidget>

class QMenu;

namespace sanban::ui {

class TreeView;

/// The variation tree with its tools, and the record's next moves on the board.
class TreePane : public QWidget {
    Q_OBJECT

public:
    /// The page's own `undo` and `redo` get buttons here.
    TreePane(const StudyContext& context, QAction* undo, QAction* redo, QWidget* parent);

    TreeView& treeView() const { return *m_tree; }
    /// For the Game menu.
    QAction* menuAction() const;
    /// For the View menu.
    QList<QAction*> viewActions() const { return {m_turnBoard, m_mirrorBoard, m_resetBoard, m_showBranches}; }
    void refresh();
    /// Draws the next moves, unless the person has turned that off.
    void showBranches();

signals:
    void graftWanted();
    /// Every move of the record is about to be rewritten.
    void turning();

private:
    void createActions();
    void retranslate();
    void orient(Symmetry change);
    void fillTurnMenu();
    void turnRecord(Symmetry symmetry);

    const StudyContext& m_context;
    TreeView* m_tree;
    QMenu *m_menu, *m_turnMenu;
    QAction *m_promote, *m_deleteMove, *m_deleteVariation, *m_fold, *m_foldAll, *m_unfoldAll, *m_graft,
        *m_details;
    QAction *m_turnBoard, *m_mirrorBoard, *m_resetBoard, *m_showBranches;
};

} // namespace sanban::ui
