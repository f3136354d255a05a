#pragma once

#include "ui/board/line_player.h"
#include "ui/study/study_context.h"

#include <QFrame>

class QLabel;

namespace sanban::ui {

/// Steps through an engine's line on the board, with no change to the record. It is a bar, shown only
/// meanwhile, that says where the person is and offers to add the line to the tree.
class LinePreview : public QFrame {
    Q_OBJECT

public:
    explicit LinePreview(const StudyContext& context);

    bool isActive() const { return m_player->isActive(); }
    LinePlayer& player() const { return *m_player; }
    /// Goes to the node from which the line starts, and shows the line's first move.
    void start(NodeId from, const std::vector<Move>& line);

signals:
    /// It has started, stepped or stopped.
    void changed();

private:
    void refresh();
    void addToTree();

    const StudyContext& m_context;
    LinePlayer* m_player;
    QLabel* m_place;
    QAction *m_add, *m_leave;
};

} // namespace sanban::ui
