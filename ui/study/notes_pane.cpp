#include "ui/study/notes_pane.h"

#include "ui/common/widgets.h"
#include "ui/study/comment_edit.h"
#include "ui/study/mark_tools.h"
#include "ui/study/tool_row.h"

namespace sanban::ui {

NotesPane::NotesPane(const StudyContext& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_markTools(new MarkTools(context)), m_comment(new CommentEdit) {
    m_comment->setObjectName("comment");
    m_comment->setTabChangesFocus(true);
    m_comment->setMinimumHeight(fontMetrics().height() + 18);
    m_comment->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_comment, &QPlainTextEdit::textChanged, this, [this] {
        m_text = m_comment->comment().toStdString();
        m_context.model.setComment(m_text);
    });
    m_write = makeAction(this, "writeComment",
                         [this] {
                             m_comment->setFocus();
                             m_comment->moveCursor(QTextCursor::End);
                         },
                         {Qt::Key_C});
    addAction(m_write);
    QVBoxLayout* column = paneColumn(this);
    column->addWidget(m_markTools);
    column->addWidget(m_comment, 1);
}

void NotesPane::refresh() {
    m_markTools->refresh();
    m_comment->setPlaceholderText(tr("Comment (C)"));
    m_comment->setAccessibleName(tr("Comment"));
    const bool isSameNode = std::exchange(m_node, m_context.current()) == m_context.current();
    const std::string& text = m_context.tree()[m_node].comment;
    if (text == m_text && (isSameNode || !m_comment->document()->isUndoAvailable()))
        return;
    const QSignalBlocker blocker(m_comment);
    // On the same node, the text has been merged with another copy's, perhaps while the person types.
    const int caret = isSameNode ? m_comment->textCursor().position() : 0;
    m_text = text;
    m_comment->setComment(QString::fromStdString(text));
    QTextCursor cursor = m_comment->textCursor();
    cursor.setPosition(std::min(caret, m_comment->document()->characterCount() - 1));
    m_comment->setTextCursor(cursor);
}

void NotesPane::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        m_context.view.setFocus();
    else
        event->ignore();
}

} // namespace sanban::ui
