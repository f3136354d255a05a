#pragma once

#include <QTimer>

#include <functional>
#include <memory>

namespace sanban {

/// Brings a search's news to the window about ten times a second, however often the search has some. Only the
/// latest is kept, so a search that never ends does not fill the memory.
class Ticker {
public:
    /// Shows one piece of news, on the ticker's own thread.
    using News = std::function<void()>;
    /// May be called on any thread, and even after the ticker has stopped or gone.
    using Sender = std::function<void(News)>;

    Ticker();

    /// Nothing more is heard from an earlier sender.
    Sender start();
    void stop();

private:
    struct Mailbox;

    void deliver();

    std::shared_ptr<Mailbox> m_mailbox;
    QTimer m_timer;
};

} // namespace sanban
