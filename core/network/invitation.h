#pragma once

#include <QHostAddress>
#include <QUrl>

namespace sanban::network {

/// Where a game is hosted, and the secret that lets a guest in.
struct Invitation {
    QString host;
    quint16 port = 0;
    QString secret; ///< Empty for a game that was found on the network, whose host must be asked.

    /// Reads `http://HOST:PORT/SECRET`. Throws Error.
    static Invitation parse(const QString& link);
    QString link() const;
    QUrl socketUrl() const;

    bool operator==(const Invitation&) const = default;
};

/// The path of the WebSocket.
inline constexpr const char* socketPath = "/socket";

/// 128 bits from the system's secure source, as 32 hexadecimal digits. It also serves as a guest's token.
QString newSecret();
bool looksLikeSecret(QStringView text);
/// Takes as long wherever they differ. An empty secret equals none.
bool isSameSecret(const QString& given, const QString& real);

/// The addresses at which others may reach a server that listens on `bound`, the likeliest first.
QList<QHostAddress> addressesFor(const QHostAddress& bound);

} // namespace sanban::network
