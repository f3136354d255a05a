#include "ui/common/notice.h"

#include <QPainter>

namespace sanban::ui {
namespace {

constexpr QSize padding(28, 12);
constexpr int textFlags = Qt::AlignCenter | static_cast<int>(Qt::TextWordWrap);

} // namespace

Notice::Notice(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    QFont bold = font();
    bold.setBold(true);
    setFont(bold);
    m_lifetime.setSingleShot(true);
    m_fade.setStartValue(1.0);
    m_fade.setEndValue(0.0);
    m_fade.setDuration(300);
    connect(&m_lifetime, &QTimer::timeout, this, [this] { m_fade.start(); });
    connect(&m_fade, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_fade, &QVariantAnimation::finished, this, &Notice::clear);
}

void Notice::say(const QString& text, Tone tone) {
    hold(text, tone);
    m_lifetime.start(tone == Tone::Calm ? 1300 : 3200);
}

void Notice::hold(const QString& text, Tone tone) {
    m_lifetime.stop();
    m_fade.stop();
    m_text = text;
    m_tone = tone;
    update();
}

void Notice::clear() {
    hold({}, m_tone);
}

QSize Notice::sizeFor(const QString& text, int width) const {
    return fontMetrics().boundingRect(0, 0, width - padding.width(), 0, textFlags, text).size() + padding;
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    if (m_text.isEmpty())
        return;
    QColor ground = palette().color(m_tone == Tone::News ? QPalette::Highlight : QPalette::Midlight);
    QColor ink = palette().color(m_tone == Tone::News ? QPalette::HighlightedText : QPalette::WindowText);
    if (m_tone == Tone::Warning) {
        ground = QColor(0xb3261e);
        ink = Qt::white;
    }
    QRectF pill({}, sizeFor(m_text, width()).boundedTo(size()));
    pill.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_fade.state() == QAbstractAnimation::Running)
        painter.setOpacity(m_fade.currentValue().toReal());
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(pill, 13, 13);
    painter.setPen(ink);
    const qreal inset = padding.width() / 2.0 - 1;
    painter.drawText(pill.adjusted(inset, 0, -inset, 0), textFlags, m_text);
}

} // namespace sanban::ui
