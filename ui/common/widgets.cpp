#include "ui/common/widgets.h"

#include <QEvent>
#include <QLayout>
#include <QMessageBox>
#include <QScreen>
#include <QStyle>
#include <QTimer>

namespace sanban::ui {
namespace {

QToolButton* toolButton(QAction* action, const char* role, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setProperty("role", role);
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    QObject::connect(action, &QAction::visibleChanged, button,
                     [=] { button->setVisible(action->isVisible()); });
    return button;
}

} // namespace

QLabel* plainLabel(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* quietLabel(const char* name) {
    QLabel* label = plainLabel(name);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(qreal scale, const char* name) {
    QLabel* label = plainLabel(name);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QAction* makeAction(QWidget* owner, const char* name, const std::function<void()>& run,
                    const QList<QKeySequence>& keys, const QIcon& icon) {
    auto* action = new QAction(icon, {}, owner);
    action->setObjectName(name);
    // A platform's standard keys may repeat ours, and a key that is there twice is ambiguous and does
    // nothing.
    QList<QKeySequence> distinct;
    for (const QKeySequence& key : keys) {
        if (!key.isEmpty() && !distinct.contains(key))
            distinct += key;
    }
    action->setShortcuts(distinct);
    action->setMenuRole(QAction::NoRole);
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

QPushButton* pushButton(const char* name, QObject* receiver, const std::function<void()>& run) {
    auto* button = new QPushButton;
    button->setObjectName(name);
    // Outside a dialog this only makes Enter press the button that has the focus.
    button->setAutoDefault(true);
    QObject::connect(button, &QPushButton::clicked, receiver, run);
    return button;
}

QPushButton* pushButton(QAction* action) {
    QPushButton* button =
        pushButton(qPrintable(action->objectName()), action, [action] { action->trigger(); });
    button->setIcon(action->icon());
    button->setText(action->text());
    QObject::connect(action, &QAction::changed, button, [=] { button->setText(action->text()); });
    return button;
}

void setPrimary(QPushButton* button, bool primary) {
    const QString role = primary ? "primary" : "";
    if (button->property("role") == role)
        return;
    button->setProperty("role", role);
    button->style()->unpolish(button);
    button->style()->polish(button);
}

QToolButton* flatButton(QAction* action) {
    return toolButton(action, "flat", Qt::ToolButtonTextBesideIcon);
}

QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style) {
    QToolButton* button = toolButton(action, "action", style);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return button;
}

void clearLayout(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        item->widget()->hide();
        item->widget()->setObjectName(QString());
        item->widget()->deleteLater();
    }
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

QScrollArea* scrollingArea(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

namespace {

void setTextScale(QWidget& root, bool isLarge) {
    // All sizes are read before any is set, as a widget may inherit its parent's.
    const QWidgetList widgets = root.findChildren<QWidget*>();
    for (QWidget* widget : widgets) {
        if (!widget->property("usualPointSize").isValid())
            widget->setProperty("usualPointSize", widget->font().pointSizeF());
    }
    for (QWidget* widget : widgets) {
        QFont font = widget->font();
        font.setPointSizeF(widget->property("usualPointSize").toReal() * (isLarge ? 1.3 : 1));
        widget->setFont(font);
    }
}

/// A new style sheet, as for another theme, takes each widget back to the font that it was made with.
class LargeTextKeeper : public QObject {
public:
    explicit LargeTextKeeper(QWidget& root) : QObject(&root), m_root(root) { root.installEventFilter(this); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::StyleChange)
            QTimer::singleShot(0, this,
                               [this] { setTextScale(m_root, m_root.property("hasLargeText").toBool()); });
        return false;
    }

private:
    QWidget& m_root;
};

} // namespace

void scaleTextToWindow(QWidget& root) {
    const bool isLarge = root.window()->height() >= 900 && root.window()->width() >= 1400;
    const QVariant wasLarge = root.property("hasLargeText");
    if (wasLarge.toBool() == isLarge)
        return;
    if (!wasLarge.isValid())
        new LargeTextKeeper(root);
    root.setProperty("hasLargeText", isLarge);
    setTextScale(root, isLarge);
}

void shareTextScale(QWidget& parent) {
    for (QWidget* widget : parent.findChildren<QWidget*>()) {
        widget->setProperty("usualPointSize", parent.property("usualPointSize"));
        widget->setFont(parent.font());
    }
}

void resizeToFitScreen(QWidget& dialog, QSize size) {
    constexpr QSize roomForFrame(16, 48);
    const QWidget* window = dialog.parentWidget()->window();
    dialog.resize(size.boundedTo(window->screen()->availableSize() - roomForFrame).boundedTo(window->size()));
}

void confirm(QWidget* parent, const QString& question, const QString& yes,
             const std::function<void()>& accepted) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, parent->window()->windowTitle(), question,
                                QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    const QPushButton* button = box->addButton(yes, QMessageBox::AcceptRole);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box, &QDialog::finished, parent, [=] {
        if (box->clickedButton() == button)
            accepted();
    });
    box->open();
}

} // namespace sanban::ui
