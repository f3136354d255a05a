#include "core/model/ticker.h"

#include <mutex>
#include <utility>

namespace sanban {

using namespace std::chrono_literals;

struct Ticker::Mailbox {
    std::mutex mutex;
    News latest;
};

Ticker::Ticker() {
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { deliver(); });
}

Ticker::Sender Ticker::start() {
    m_mailbox = std::make_shared<Mailbox>();
    // The first news comes sooner, so that a step does not leave the panel blank.
    m_timer.start(25ms);
    return [mailbox = m_mailbox](News news) {
        const std::lock_guard lock(mailbox->mutex);
        mailbox->latest = std::move(news);
    };
}

void Ticker::stop() {
    m_timer.stop();
    m_mailbox.reset();
}

void Ticker::deliver() {
    std::unique_lock lock(m_mailbox->mutex);
    const News news = std::exchange(m_mailbox->latest, {});
    lock.unlock();
    if (!news)
        return;
    m_timer.start(100ms);
    news();
}

} // namespace sanban
