#include "ui/common/panes.h"

#include <QEvent>
#include <QPainter>

namespace sanban::ui {
namespace {

/// A short grip in the middle, and nothing while it is locked.
class Handle : public QSplitterHandle {
public:
    using QSplitterHandle::QSplitterHandle;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!isEnabled())
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().mid(), 3, Qt::SolidLine, Qt::RoundCap));
        const QPointF half = orientation() == Qt::Horizontal ? QPointF(0, 20) : QPointF(20, 0);
        painter.drawLine(QRectF(rect()).center() - half, QRectF(rect()).center() + half);
    }
};

} // namespace

Panes::Panes(const char* name, Qt::Orientation orientation, Settings& settings)
    : QSplitter(orientation), m_settings(settings), m_setting{QString("panes/") + name} {
    setObjectName(name);
    setChildrenCollapsible(false);
    setHandleWidth(8);
    for (const QString& share : settings.get(m_setting))
        m_chosen += std::clamp(share.toInt(), 1, 100'000);
    // The file is written once the handle has come to rest.
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(500);
    connect(&m_saveTimer, &QTimer::timeout, this, &Panes::save);
    connect(this, &QSplitter::splitterMoved, this, &Panes::noteShares);
}

Panes::~Panes() {
    if (m_saveTimer.isActive())
        save();
}

void Panes::setUsualShares(const QList<int>& shares) {
    if (std::exchange(m_usual, shares) != shares)
        distribute();
}

void Panes::setLocked(bool locked) {
    m_isLocked = locked;
    for (int index = 1; index < count(); ++index)
        handle(index)->setEnabled(!locked);
    distribute();
}

QSplitterHandle* Panes::createHandle() {
    return new Handle(orientation(), this);
}

/// A layout request follows when a pane is shown or hidden.
bool Panes::event(QEvent* event) {
    const bool isHandled = QSplitter::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest ||
        event->type() == QEvent::Show)
        distribute();
    return isHandled;
}

QList<int> Panes::shares() const {
    return m_chosen.size() == count() && !m_isLocked ? m_chosen : m_usual;
}

void Panes::distribute() {
    QList<int> sizes = shares();
    // Setting the sizes measures every pane, so it waits until they are shown.
    if (sizes.size() != count() || !isVisible())
        return;
    qint64 total = 0;
    for (int index = 0; index < count(); ++index)
        total += widget(index)->isHidden() ? 0 : sizes[index];
    const int room = orientation() == Qt::Horizontal ? width() : height();
    for (int& size : sizes)
        size = std::max(1, static_cast<int>(static_cast<qint64>(size) * room / std::max<qint64>(total, 1)));
    setSizes(sizes);
}

/// Panes that are hidden or held at their largest size keep their shares, and the others divide the rest as
/// they now stand.
void Panes::noteShares() {
    constexpr qint64 whole = 10'000;
    QList<int> before = shares();
    if (before.size() != count())
        before = QList<int>(count(), 1);
    const QList<int> pixels = sizes();
    const auto isHeld = [&](int index) {
        const QWidget& pane = *widget(index);
        return pane.isHidden() || pixels[index] >= (orientation() == Qt::Horizontal ? pane.maximumWidth()
                                                                                    : pane.maximumHeight());
    };
    qint64 allShares = 0;
    qint64 shownShares = 0;
    qint64 shownPixels = 0;
    for (int index = 0; index < count(); ++index) {
        allShares += before[index];
        shownShares += isHeld(index) ? 0 : before[index];
        shownPixels += isHeld(index) ? 0 : pixels[index];
    }
    m_chosen.clear();
    for (int index = 0; index < count(); ++index) {
        const qint64 share = isHeld(index)
                                 ? whole * before[index]
                                 : whole * shownShares * pixels[index] / std::max<qint64>(shownPixels, 1);
        m_chosen += std::max(1, static_cast<int>(share / allShares));
    }
    m_saveTimer.start();
}

void Panes::save() {
    QStringList shares;
    for (const int share : m_chosen)
        shares += QString::number(share);
    m_settings.set(m_setting, shares);
}

} // namespace sanban::ui
