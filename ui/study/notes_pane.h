#pragma once

#include "ui/study/study_context.h"

#include <QWidget>

namespace sanban::ui {

class CommentEdit;
class MarkTools;

/// The comment of the node on show, under the tools for its marks.
class NotesPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(NotesPane)

public:
    NotesPane(const StudyContext& context, QWidget* parent);

    MarkTools& markTools() const { return *m_markTools; }
    void refresh();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    const StudyContext& m_context;
    MarkTools* m_markTools;
    CommentEdit* m_comment;
    QAction* m_write;
    NodeId m_node = GameTree::root; ///< The one whose comment is in the box.
    std::string m_text;             ///< What the box holds.
};

} // namespace sanban::ui
