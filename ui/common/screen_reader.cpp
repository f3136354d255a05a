#include "ui/common/screen_reader.h"

#include <QAccessibleObject>
#include <QWidget>

namespace sanban::ui {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void tellScreenReader(QWidget& source, const QString& text) {
    if (text.isEmpty())
        return;
    QAccessibleAnnouncementEvent event(&source, text);
    QAccessible::updateAccessibility(&event);
}

#else

namespace {

constexpr const char* holderName = "screenReaderNotification";

/// A message that exists only for screen readers. Before Qt 6.8 there are no announcement events, and Orca
/// drops Qt's alerts and name changes. It does speak any object with the notification role that is shown.
class Notification : public QAccessibleObject {
public:
    /// Qt deletes it together with `holder`, which is a child of the window.
    Notification(QObject* holder, QString text) : QAccessibleObject(holder), m_text(std::move(text)) {}

    QAccessible::Role role() const override { return QAccessible::Notification; }
    QAccessible::State state() const override { return {}; }
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? m_text : QString();
    }
    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(object()->parent());
    }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

private:
    QString m_text;
};

} // namespace

void tellScreenReader(QWidget& source, const QString& text) {
    if (text.isEmpty())
        return;
    // A screen reader asks for the text some time after the event. So each message has an object of its own,
    // which outlives the source and the next few messages.
    constexpr int mostKept = 16;
    QWidget* window = source.window();
    const auto kept = window->findChildren<QObject*>(holderName, Qt::FindDirectChildrenOnly);
    if (kept.size() >= mostKept)
        delete kept.front();
    auto* holder = new QObject(window);
    holder->setObjectName(holderName);
    QAccessible::registerAccessibleInterface(new Notification(holder, text));
    // Orca acts on the first of these. The second is the usual event for a message on other systems.
    for (const auto type : {QAccessible::ObjectShow, QAccessible::Alert}) {
        QAccessibleEvent event(holder, type);
        QAccessible::updateAccessibility(&event);
    }
}

#endif

} // namespace sanban::ui
