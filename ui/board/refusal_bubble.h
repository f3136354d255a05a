#pragma once

#include "ui/common/notice.h"

class QPushButton;

namespace sanban::ui {

/// Says over the board why a move was refused, with an optional link under the words. Clicks pass through
/// the words to the board, and so the link is a button of its own beside them.
class RefusalBubble : public Notice {
    Q_OBJECT

public:
    explicit RefusalBubble(QWidget* board);

    /// It points at `anchor`, and lies above or below `marked` so that it hides none of the marks. An empty
    /// `link` gives no link.
    void explain(const QString& why, const QString& link, const QRect& anchor, const QRect& marked);
    void dismiss();
    /// Whether the pointer or the keyboard is on the link.
    bool isLinkInUse() const;

signals:
    void linkActivated();

private:
    QPushButton* m_link;
};

} // namespace sanban::ui
