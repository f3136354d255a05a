#pragma once

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include <functional>

// Small factories, so that every screen is made of the same parts. Their looks are in resources/style.qss.
namespace sanban::ui {

/// Wraps, and never reads its text as markup, so it is safe for text from a file.
QLabel* plainLabel(const char* name = "");
QLabel* quietLabel(const char* name = "");
QLabel* headingLabel(qreal scale, const char* name = "");

/// Emits `triggered` into `run`, and is owned by `owner`.
QAction* makeAction(QWidget* owner, const char* name, const std::function<void()>& run,
                    const QList<QKeySequence>& keys = {}, const QIcon& icon = {});

QPushButton* pushButton(const char* name, QObject* receiver, const std::function<void()>& run);
/// Shows an action's text and icon, and triggers it.
QPushButton* pushButton(QAction* action);
void setPrimary(QPushButton* button, bool primary = true);
/// Icon and text side by side, with no frame.
QToolButton* flatButton(QAction* action);
/// Framed and wide, and shown only while its action is visible.
QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextUnderIcon);

/// Removes a layout's widgets. They are deleted later, because one may be in the middle of its own click.
void clearLayout(QLayout& layout);

/// For a person's text on a button, where a lone ampersand would mark a key.
QString withoutMnemonics(QString text);

/// Shows `content` with no frame, and lets it scroll up and down if there is too little room.
QScrollArea* scrollingArea(QWidget* content);
/// Makes all the text within `root` larger when its window is tall, and as it was made when it is not.
void scaleTextToWindow(QWidget& root);
/// Gives widgets that were made after `scaleTextToWindow` the size of text that it gave to their parent.
void shareTextScale(QWidget& parent);
/// As near to `size` as the screen and the window beneath it allow.
void resizeToFitScreen(QWidget& dialog, QSize size);

/// Asks without blocking the event loop, and runs `accepted` only on a yes. Cancel is the default.
void confirm(QWidget* parent, const QString& question, const QString& yes,
             const std::function<void()>& accepted);

} // namespace sanban::ui
