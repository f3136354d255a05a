#pragma once

#include "core/model/engine_player.h"
#include "core/model/game_model.h"
#include "ui/board/presentation.h"

#include <QTimer>
#include <QWidget>

class QComboBox;

namespace sanban::ui {

class CommentEdit;

/// Stepping, replay, variations and the comment. Its stepping actions also work while it is folded away.
class StudyPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StudyPanel)

public:
    StudyPanel(GameModel& model, const Presentation& presentation, Pace pace);

    QList<QAction*> steppingActions() const { return {m_first, m_previous, m_replay, m_next, m_last}; }
    void refresh();
    /// Leaves only the stepping buttons, to make room for a review.
    void setCompact(bool compact) { m_editing->setVisible(!compact); }

private:
    void toggleReplay();
    void refreshVariations();
    void deleteVariation();

    GameModel& m_model;
    const Presentation& m_presentation;
    QTimer m_replayTimer;
    QAction* m_first;
    QAction* m_previous;
    QAction* m_replay;
    QAction* m_next;
    QAction* m_last;
    QAction* m_promote;
    QAction* m_delete;
    QWidget* m_editing = new QWidget;
    QComboBox* m_variations;
    CommentEdit* m_comment;
    NodeId m_commented = GameTree::root; ///< The node whose comment is in the box.
    NodeId m_replayedTo = GameTree::root;
};

} // namespace sanban::ui
