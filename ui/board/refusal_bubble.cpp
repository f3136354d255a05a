#include "ui/board/refusal_bubble.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <algorithm>

namespace sanban::ui {

RefusalBubble::RefusalBubble(QWidget* board)
    : Notice(board), m_link(pushButton("refusalLink", this, [this] { emit linkActivated(); })) {
    m_link->setParent(board);
    m_link->setIcon(iconOf(Icon::Help));
    m_link->setCursor(Qt::PointingHandCursor);
    m_link->setFocusPolicy(Qt::TabFocus);
    m_link->hide();
}

void RefusalBubble::explain(const QString& why, const QString& link, const QRect& anchor,
                            const QRect& marked) {
    constexpr int overlap = 3;
    const QSize room = parentWidget()->size();
    const QSize words = sizeFor(why, room.width());
    m_link->setText(link);
    m_link->adjustSize();
    const int height = words.height() + (link.isEmpty() ? 0 : m_link->height() - overlap);
    const int roomBelow = room.height() - marked.bottom();
    const bool isAbove = marked.top() >= height || (roomBelow < height && marked.top() > roomBelow);
    const int top = std::clamp(isAbove ? marked.top() - height : marked.bottom() + 4, 0,
                               std::max(0, room.height() - height));
    const auto leftFor = [&](int width) {
        return std::clamp(anchor.center().x() - width / 2, 0, std::max(0, room.width() - width));
    };
    setGeometry({QPoint(leftFor(words.width()), top), words});
    m_link->move(leftFor(m_link->width()), top + words.height() - overlap);
    m_link->setVisible(!link.isEmpty());
    hold(why, Tone::Warning);
}

void RefusalBubble::dismiss() {
    clear();
    if (m_link->hasFocus())
        parentWidget()->setFocus();
    m_link->hide();
}

bool RefusalBubble::isLinkInUse() const {
    return m_link->isVisible() && (m_link->hasFocus() || m_link->underMouse());
}

} // namespace sanban::ui
