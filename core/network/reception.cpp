#include "core/network/reception.h"

#include "core/network/host_message.h"
#include "core/network/invitation.h"
#include "core/network/message_values.h"
#include "core/network/reasons.h"

namespace sanban::network {

Reception::Reception(const QHostAddress& address, quint16 port, QString secret, bool takesKnocks,
                     const ConnectionLimits& limits)
    : m_secret(std::move(secret)), m_takesKnocks(takesKnocks), m_limits(limits),
      m_listener(address, port, m_secret, limits) {
    connect(&m_listener, &Listener::opened, this, &Reception::receive);
}

std::optional<Reception::Knock> Reception::knock() const {
    if (m_knocks.isEmpty())
        return std::nullopt;
    return Knock{m_knocks.front().second, m_knocks.front().first->address()};
}

void Reception::answerKnock(const QString& token, bool isAdmitted) {
    if (m_knocks.isEmpty() || m_knocks.front().second.token != token)
        return;
    const auto [channel, hello] = m_knocks.front();
    if (isAdmitted)
        admit(channel, hello);
    else
        channel->close(reason::notAdmitted);
}

void Reception::receive(Channel* channel) {
    channel->setParent(this);
    // The oldest makes room, so that idle connections cannot keep a player from coming back.
    if (m_strangers.size() >= m_limits.strangers)
        m_strangers.front()->close(reason::silent);
    m_strangers += channel;
    connect(channel, &Channel::closed, this, [this, channel] { drop(channel); });
    connect(channel, &Channel::received, this, [this, channel](const GuestMessage& message) {
        const auto* hello = std::get_if<guest::Hello>(&message);
        if (hello != nullptr && m_strangers.removeOne(channel))
            greet(channel, *hello);
        else
            channel->close(reason::notInvited);
    });
    QTimer::singleShot(m_limits.greeting, this, [this, waiting = QPointer(channel)] {
        if (m_strangers.contains(waiting))
            waiting->close(reason::silent);
    });
}

void Reception::greet(Channel* channel, const guest::Hello& hello) {
    if (!wire::isFitName(hello.name))
        return channel->close(reason::badName);
    if (isSameSecret(hello.secret, m_secret))
        return admit(channel, hello);
    // A browser never finds a game by itself, so one that knocks is running some other site's script.
    if (!hello.secret.isEmpty() || !m_takesKnocks || channel->hasOrigin())
        return channel->close(reason::notInvited);
    if (m_knocks.size() >= m_limits.knocks)
        return channel->close(reason::tableFull);
    m_knocks.emplace_back(channel, hello);
    channel->send(knockingMessage());
    QTimer::singleShot(m_limits.knock, this, [this, waiting = QPointer(channel)] {
        if (waiting && waiting->parent() == this)
            waiting->close(reason::notAdmitted);
    });
    emit knockChanged();
}

void Reception::admit(Channel* channel, const guest::Hello& hello) {
    channel->disconnect(this);
    channel->setParent(nullptr);
    emit admitted(channel, hello);
    drop(channel);
}

void Reception::drop(Channel* channel) {
    m_strangers.removeOne(channel);
    if (m_knocks.removeIf([channel](const auto& knock) { return knock.first == channel; }) > 0)
        emit knockChanged();
}

} // namespace sanban::network
