#include "ui/shell/banner.h"

#include "ui/common/language.h"
#include "ui/common/screen_reader.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>

#include <algorithm>

namespace sanban::ui {
namespace {

constexpr int signWidth = 38;

/// A triangle with "!" for trouble and a disc with "i" for a calm notice, centred on the origin.
void paintSign(QPainter& painter, bool isTrouble, const QColor& colour, const QColor& ground) {
    painter.setPen(QPen(colour, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    if (isTrouble)
        painter.drawPolygon(QPolygonF({{0, -8}, {9, 7}, {-9, 7}}));
    else
        painter.drawEllipse(QPointF(), 8, 8);
    painter.setPen(QPen(ground, 2.2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(isTrouble ? QLineF(0, -4, 0, 1) : QLineF(0, -0.5, 0, 5));
    painter.drawPoint(QPointF(0, isTrouble ? 5 : -4.5));
}

} // namespace

Banner::Banner(QWidget* parent)
    : QWidget(parent), m_label(plainLabel("trouble")), m_actions(new QHBoxLayout) {
    // A click on the banner is not meant for what lies under it.
    setAttribute(Qt::WA_NoMousePropagation);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setFocusPolicy(Qt::ClickFocus);
    // A long path must not make the banner wider than the window.
    m_label->setMinimumWidth(1);
    QPushButton* close =
        pushButton("closeBanner", this, [this] { removeIf([](const Message&) { return true; }); });
    // Clicking it leaves the keyboard where it was.
    close->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->setContentsMargins(signWidth, 4, 5, 4);
    row->addWidget(m_label, 1);
    row->addLayout(m_actions);
    row->addWidget(close);
    keepTranslated(this, [this, close] {
        close->setText(tr("Close"));
        place();
    });
    parent->installEventFilter(this);
    hide();
}

void Banner::tell(const QString& topic, const QString& message, Tone tone, Action action) {
    constexpr std::size_t mostShown = 3;
    if (tone == Tone::Trouble)
        qWarning("%s", qUtf8Printable(message));
    std::erase_if(m_messages, [&](const Message& shown) { return shown.text == message; });
    if (m_messages.size() == mostShown)
        m_messages.erase(m_messages.begin());
    m_messages.push_back({topic, message, tone, std::move(action)});
    refresh();
    tellScreenReader(*this, message);
}

void Banner::withdraw(const QString& topic) {
    removeIf([&](const Message& message) { return message.topic == topic; });
}

void Banner::setTakesRoom(bool takesRoom) {
    m_takesRoom = takesRoom;
    place();
}

void Banner::removeIf(const std::function<bool(const Message&)>& matches) {
    if (std::erase_if(m_messages, matches) > 0)
        refresh();
}

void Banner::refresh() {
    clearLayout(*m_actions);
    QStringList lines;
    for (const Message& message : m_messages) {
        lines += message.text;
        if (!message.action.run)
            continue;
        QPushButton* button = pushButton("bannerAction", this, [this, message] {
            removeIf([&](const Message& shown) { return shown.text == message.text; });
            message.action.run();
        });
        button->setText(QString(message.action.text).replace('&', "&&"));
        button->setAccessibleDescription(message.text);
        button->setFocusPolicy(Qt::TabFocus);
        setPrimary(button);
        m_actions->addWidget(button);
        button->show();
    }
    m_label->setText(lines.join('\n'));
    setVisible(!m_messages.empty());
    place();
    raise();
    update();
}

/// No larger than its text needs, and at the bottom, away from the buttons that lead from page to page.
void Banner::place() {
    if (m_messages.empty())
        return parentWidget()->setContentsMargins({});
    constexpr int gap = 4;
    const QRect room = parentWidget()->rect().adjusted(gap, gap, -gap, -gap);
    layout()->invalidate();
    const int besideText = layout()->minimumSize().width();
    const int width =
        std::min(room.width(), besideText + m_label->fontMetrics().size(0, m_label->text()).width() + 8);
    const int height = std::min(room.height(), layout()->totalHeightForWidth(width));
    setGeometry(room.center().x() - (width - 1) / 2, room.bottom() + 1 - height, width, height);
    // A long message must leave a usable page.
    parentWidget()->setContentsMargins(0, 0, 0, m_takesRoom ? std::min(height + gap, room.height() / 5) : 0);
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    // A widget that is added to the parent later would otherwise cover the banner.
    if (event->type() == QEvent::ChildPolished)
        raise();
    return false;
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const bool isTrouble = std::ranges::count(m_messages, Tone::Trouble, &Message::tone) > 0;
    const bool isDark = palette().window().color().lightness() < 128;
    const QColor edge = isTrouble ? QColor(isDark ? 0xf0b34a : 0xa86a08) : palette().highlight().color();
    const QColor ground = isTrouble ? QColor(isDark ? 0x4a3812 : 0xfde9c2) : palette().base().color();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, 1.5));
    painter.setBrush(ground);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 11, 11);
    painter.translate(signWidth / 2.0 + 1, height() / 2.0);
    paintSign(painter, isTrouble, edge, ground);
}

} // namespace sanban::ui
