#include "core/network/listener.h"

#include "core/network/channel.h"
#include "core/network/http.h"
#include "core/network/invitation.h"
#include "core/network/reasons.h"

#include <QFile>
#include <QNetworkProxy>
#include <QTcpSocket>

namespace sanban::network {
namespace {

enum HttpStatus { Ok = 200, BadRequest = 400, Forbidden = 403, NotFound = 404, MethodNotAllowed = 405 };

struct Answer {
    HttpStatus status;
    const char* file =
        nullptr; ///< In the embedded folder `page`. A request's path never names a file itself.
    const char* type = "text/html; charset=utf-8";
};

/// A browser names the site whose script opens a socket, and only our own page may. Other programs name none.
bool isFromOwnPage(const http::Request& request) {
    return !request.origin || request.origin == "http://" + request.host;
}

/// None for a request that is to become a WebSocket.
std::optional<Answer> answerTo(const http::Request& request, const QString& secret) {
    if (request.state == http::Request::State::Malformed)
        return Answer{BadRequest};
    if (!request.isGet)
        return Answer{MethodNotAllowed};
    if (request.isUpgrade && request.path == socketPath)
        return isFromOwnPage(request) ? std::nullopt : std::optional(Answer{Forbidden});
    if (request.path == "/page.js")
        return Answer{Ok, "page.js", "text/javascript; charset=utf-8"};
    if (request.path == "/board.js")
        return Answer{Ok, "board.js", "text/javascript; charset=utf-8"};
    if (request.path == "/link.js")
        return Answer{Ok, "link.js", "text/javascript; charset=utf-8"};
    if (request.path == "/page.css")
        return Answer{Ok, "page.css", "text/css; charset=utf-8"};
    if (isSameSecret(QString::fromStdString(request.path).mid(1), secret))
        return Answer{Ok, "index.html"};
    return Answer{NotFound, "not-invited.html"};
}

std::string embeddedFile(const char* name) {
    QFile file(QString(":/page/") + name);
    return name != nullptr && file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace

Listener::Listener(const QHostAddress& address, quint16 port, QString secret, const ConnectionLimits& limits)
    : m_secret(std::move(secret)), m_limits(limits) {
    m_server.setProxy(QNetworkProxy::NoProxy);
    if (!m_server.listen(address, port)) {
        throw Error(reason::cannotListen,
                    QString("%1:%2 (%3)")
                        .arg(address.toString(), QString::number(port), m_server.errorString())
                        .toStdString());
    }
    connect(&m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection())
            accept(socket);
    });
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, &Listener::takeUpgraded);
}

Listener::~Listener() {
    // The server is about to delete its sockets, whose signals would reach members that are gone.
    for (QTcpSocket* socket : m_server.findChildren<QTcpSocket*>())
        socket->disconnect(this);
}

void Listener::accept(QTcpSocket* socket) {
    // The oldest makes room, so that idle connections cannot keep a player from coming back.
    if (m_strangers.size() >= m_limits.strangers)
        m_strangers.takeFirst()->abort();
    m_strangers += socket;
    socket->setReadBufferSize(m_limits.headerBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QTcpSocket::readyRead, this, [this, socket] { read(socket); });
    connect(socket, &QTcpSocket::disconnected, this, [this, socket] {
        m_strangers.removeOne(socket);
        socket->deleteLater();
    });
    QTimer::singleShot(m_limits.greeting, socket, [listener = QPointer(this), socket] {
        if (listener && listener->m_strangers.contains(socket))
            socket->abort();
    });
}

void Listener::read(QTcpSocket* socket) {
    // Only a peek, because the upgrader must read the request too.
    const http::Request request =
        http::parseRequest(socket->peek(m_limits.headerBytes).toStdString(), m_limits.headerBytes);
    if (request.state == http::Request::State::Incomplete)
        return;
    disconnect(socket, &QTcpSocket::readyRead, this, nullptr);
    const auto answer = answerTo(request, m_secret);
    if (!answer) {
        new ByteMeter(socket);
        m_upgrader.handleConnection(socket);
        return;
    }
    socket->write(QByteArray::fromStdString(
        http::response(answer->status, answer->type, embeddedFile(answer->file), request.host)));
    socket->disconnectFromHost();
}

void Listener::takeUpgraded() {
    while (QWebSocket* socket = m_upgrader.nextPendingConnection()) {
        const auto found = std::ranges::find_if(m_strangers, [socket](const QTcpSocket* stranger) {
            return stranger->peerPort() == socket->peerPort() &&
                   stranger->peerAddress() == socket->peerAddress();
        });
        if (found == m_strangers.end()) {
            socket->deleteLater();
            continue;
        }
        QTcpSocket* transport = m_strangers.takeAt(found - m_strangers.begin());
        transport->disconnect(this);
        emit opened(new Channel(socket, transport, m_limits));
    }
}

} // namespace sanban::network
