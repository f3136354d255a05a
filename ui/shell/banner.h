#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <functional>
#include <vector>

class QBoxLayout;
class QLabel;

namespace sanban::ui {

/// Shows the latest few messages in a box at the bottom edge of its parent. It blocks nothing, and a message
/// stays until it is withdrawn or the banner is closed.
class Banner : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Banner)

public:
    enum class Tone { Trouble, Calm };

    /// A button beside a message. Pressing it removes the message and then calls `run`.
    struct Action {
        QString text;
        std::function<void()> run;
    };

    /// Do not add it to a layout: it places itself.
    explicit Banner(QWidget* parent);

    /// Adds to what is shown, and tells a screen reader. The topic is any id that `withdraw` will be given.
    void tell(const QString& topic, const QString& message, Tone tone = Tone::Trouble, Action action = {});
    /// Removes every message of the topic.
    void withdraw(const QString& topic);
    /// Whether the parent's contents shrink, so that it covers no button. Otherwise it floats over them, and
    /// nothing shifts.
    void setTakesRoom(bool takesRoom);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Message {
        QString topic;
        QString text;
        Tone tone;
        Action action;
    };

    void removeIf(const std::function<bool(const Message&)>& matches);
    void refresh();
    void place();

    QLabel* m_label;
    QBoxLayout* m_actions;
    std::vector<Message> m_messages;
    bool m_takesRoom = false;
};

} // namespace sanban::ui
