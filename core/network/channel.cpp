#include "core/network/channel.h"

#include "core/network/host_message.h"
#include "core/network/reasons.h"

#include <QTcpSocket>

namespace sanban::network {

ByteMeter::ByteMeter(QTcpSocket* socket) : QObject(socket) {
    connect(socket, &QTcpSocket::readyRead, this, [this, socket] { emit arrived(socket->bytesAvailable()); });
}

Channel::Channel(QWebSocket* socket, QTcpSocket* transport, const ConnectionLimits& limits)
    : m_socket(socket), m_limits(limits), m_allowance(limits.burst) {
    socket->setParent(this);
    transport->setParent(socket);
    socket->setMaxAllowedIncomingFrameSize(limits.guestMessageBytes);
    socket->setMaxAllowedIncomingMessageSize(limits.guestMessageBytes);
    m_sinceHeard.start();
    m_sinceSpent.start();
    connect(socket, &QWebSocket::textMessageReceived, this, &Channel::read);
    connect(socket, &QWebSocket::binaryMessageReceived, this, [this] { close(reason::badMessage); });
    connect(socket, &QWebSocket::disconnected, this, &Channel::finish, Qt::QueuedConnection);
    // Bytes count too, because control frames and fragments can flood without ever making a message.
    connect(transport->findChild<ByteMeter*>(), &ByteMeter::arrived, this, [this](qint64 bytes) {
        constexpr double bytesPerMessage = 256;
        spend(static_cast<double>(bytes) / bytesPerMessage);
    });
    connect(&m_heartbeat, &QTimer::timeout, this, &Channel::beat);
    m_heartbeat.start(limits.heartbeat);
}

void Channel::send(const QString& message) {
    if (m_isClosed)
        return;
    if (m_socket->bytesToWrite() > m_limits.backlogBytes) {
        m_socket->abort();
        return;
    }
    m_socket->sendTextMessage(message);
    m_socket->flush();
}

void Channel::close(Reason why, const QString& words) {
    if (m_isClosed)
        return;
    send(closedMessage(why, words.isEmpty() ? why.words() : words));
    m_socket->close();
    finish();
}

void Channel::read(const QString& text) {
    spend(1);
    if (m_isClosed)
        return;
    m_sinceHeard.start();
    GuestMessage message;
    try {
        message = readGuestMessage(text.toUtf8());
    } catch (const Error& error) {
        close(error.reason(), error.what());
        return;
    }
    if (!std::holds_alternative<guest::Pong>(message))
        emit received(message);
}

void Channel::spend(double messages) {
    const double earned = m_sinceSpent.restart() / 1000.0 * m_limits.messagesPerSecond;
    m_allowance = std::min<double>(m_allowance + earned, m_limits.burst) - messages;
    if (m_allowance < 0)
        close(reason::tooFast);
}

void Channel::beat() {
    if (m_sinceHeard.hasExpired(m_limits.silence.count()))
        close(reason::silent);
    else
        send(pingMessage());
}

void Channel::finish() {
    if (std::exchange(m_isClosed, true))
        return;
    emit closed();
    deleteLater();
}

} // namespace sanban::network
