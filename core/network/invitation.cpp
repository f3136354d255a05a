#include "core/network/invitation.h"

#include "core/network/reasons.h"

#include <QCryptographicHash>
#include <QNetworkInterface>
#include <QRandomGenerator>

#include <algorithm>

namespace sanban::network {
namespace {

constexpr int secretBytes = 16;

QUrl urlOf(const Invitation& invitation, const QString& scheme, const QString& path) {
    QUrl url;
    url.setScheme(scheme);
    url.setHost(invitation.host);
    url.setPort(invitation.port);
    url.setPath(path);
    return url;
}

} // namespace

Invitation Invitation::parse(const QString& link) {
    constexpr int httpPort = 80;
    const QUrl url(link.trimmed(), QUrl::StrictMode);
    const QString secret = url.path().mid(1);
    if (url.scheme() != "http" || url.host().isEmpty() || !looksLikeSecret(secret))
        throw Error(reason::notAnInvitation);
    return {url.host(), static_cast<quint16>(url.port(httpPort)), secret};
}

QString Invitation::link() const {
    return urlOf(*this, "http", '/' + secret).toString();
}

QUrl Invitation::socketUrl() const {
    return urlOf(*this, "ws", socketPath);
}

QString newSecret() {
    std::array<quint32, secretBytes / sizeof(quint32)> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char*>(words.data()), secretBytes).toHex();
}

bool looksLikeSecret(QStringView text) {
    return text.size() == 2 * secretBytes && std::ranges::all_of(text, [](QChar digit) {
               return QStringView(u"0123456789abcdef").contains(digit);
           });
}

/// The time that it takes to compare two digests tells nothing about the texts.
bool isSameSecret(const QString& given, const QString& real) {
    const auto digestOf = [](const QString& text) {
        return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
    };
    return !real.isEmpty() && digestOf(given) == digestOf(real);
}

QList<QHostAddress> addressesFor(const QHostAddress& bound) {
    if (bound != QHostAddress::AnyIPv4 && bound != QHostAddress::AnyIPv6 && bound != QHostAddress::Any)
        return {bound};
    QList<QNetworkInterface> interfaces = QNetworkInterface::allInterfaces();
    // Wi-Fi is where phones are. Bridges for virtual machines pose as Ethernet, but come later in the list.
    const auto rankOf = [](const QNetworkInterface& link) {
        return link.type() == QNetworkInterface::Wifi       ? 0
               : link.type() == QNetworkInterface::Ethernet ? 1
                                                            : 2;
    };
    std::ranges::stable_sort(interfaces, {}, rankOf);
    QList<QHostAddress> addresses;
    for (const QNetworkInterface& link : interfaces) {
        for (const QNetworkAddressEntry& entry : link.addressEntries()) {
            if (link.flags().testFlag(QNetworkInterface::IsRunning) && !entry.ip().isLoopback() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                addresses += entry.ip();
        }
    }
    return addresses.isEmpty() ? QList{QHostAddress(QHostAddress::LocalHost)} : addresses;
}

} // namespace sanban::network
