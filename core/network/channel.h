#pragma once

#include "core/network/guest_message.h"
#include "core/network/limits.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWebSocket>

class QTcpSocket;

namespace sanban::network {

/// Tells how much arrives on a socket. It must be made before the WebSocket, which would read the bytes
/// first.
class ByteMeter : public QObject {
    Q_OBJECT

public:
    /// Owned by the socket.
    explicit ByteMeter(QTcpSocket* socket);

signals:
    void arrived(qint64 bytes);
};

/// A host's end of the connection with one guest. It reads the messages, pings, and closes on a guest who is
/// past a limit. It deletes itself once it is closed.
class Channel : public QObject {
    Q_OBJECT

public:
    /// Takes ownership of the socket, and of the transport beneath it, which has a ByteMeter.
    Channel(QWebSocket* socket, QTcpSocket* transport, const ConnectionLimits& limits);

    QHostAddress address() const { return m_socket->peerAddress(); }
    /// Browsers say which page they run, and other programs do not.
    bool hasOrigin() const { return !m_socket->origin().isEmpty(); }

    void send(const QString& message);
    /// Tells the guest why, in English unless `words` are given.
    void close(Reason why, const QString& words = {});

signals:
    void received(const sanban::network::GuestMessage& message);
    /// Comes once, and never from inside `send`.
    void closed();

private:
    void read(const QString& text);
    void spend(double messages);
    void beat();
    void finish();

    QWebSocket* m_socket;
    ConnectionLimits m_limits;
    QTimer m_heartbeat;
    QElapsedTimer m_sinceHeard;
    QElapsedTimer m_sinceSpent;
    double m_allowance; ///< The token bucket of the rate limit, in messages.
    bool m_isClosed = false;
};

} // namespace sanban::network
