#pragma once

#include "core/network/limits.h"

#include <QTcpServer>
#include <QWebSocketServer>

namespace sanban::network {

class Channel;

/// One port for a host. It serves the embedded page to browsers, and turns WebSocket requests into channels.
class Listener : public QObject {
    Q_OBJECT

public:
    /// Port 0 takes a free one. Throws Error.
    Listener(const QHostAddress& address, quint16 port, QString secret, const ConnectionLimits& limits);
    ~Listener() override;

    quint16 port() const { return m_server.serverPort(); }

signals:
    /// The receiver takes ownership.
    void opened(sanban::network::Channel* channel);

private:
    void accept(QTcpSocket* socket);
    void read(QTcpSocket* socket);
    void takeUpgraded();

    QString m_secret;
    ConnectionLimits m_limits;
    QList<QTcpSocket*> m_strangers; ///< Not yet upgraded or closed. The oldest is first.
    QWebSocketServer m_upgrader{QString(), QWebSocketServer::NonSecureMode};
    QTcpServer m_server;
};

} // namespace sanban::network
