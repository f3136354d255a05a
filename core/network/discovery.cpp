#include "core/network/discovery.h"

#include "core/network/message_values.h"
#include "core/network/reasons.h"

#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QNetworkProxy>

namespace sanban::network {
namespace {

constexpr quint16 discoveryPort = 47833;
/// A question is padded to be longer than any answer, so that a forged one cannot amplify traffic.
constexpr int datagramBytes = 512;
constexpr int mostGames = 64;
/// So that a flood of datagrams cannot hold up the window.
constexpr int mostAtOnce = 64;

QByteArray question() {
    return QByteArray("Sanban: who is hosting?").leftJustified(datagramBytes, ' ');
}

QList<QNetworkAddressEntry> broadcastEntries() {
    QList<QNetworkAddressEntry> entries;
    for (const QNetworkInterface& link : QNetworkInterface::allInterfaces()) {
        if (link.flags().testFlags(QNetworkInterface::IsRunning | QNetworkInterface::CanBroadcast))
            entries += link.addressEntries();
    }
    entries.removeIf([](const QNetworkAddressEntry& entry) { return entry.broadcast().isNull(); });
    return entries;
}

QList<QNetworkDatagram> receive(QUdpSocket& socket) {
    QList<QNetworkDatagram> datagrams;
    while (socket.hasPendingDatagrams() && datagrams.size() < mostAtOnce)
        datagrams += socket.receiveDatagram(datagramBytes);
    return datagrams;
}

std::optional<NearbyGame> gameIn(const QNetworkDatagram& datagram) {
    using namespace wire;
    try {
        const QJsonObject keys = parse(datagram.data());
        Options options;
        const QJsonObject named = keys["options"].toObject();
        for (const QString& name : named.keys())
            options[name.toStdString()] = named[name].toString().toStdString();
        const auto timeAt = [&](const char* key) {
            return Milliseconds(numberAt(keys, key, 0, TimeControl::longest.count()));
        };
        return NearbyGame{
            {datagram.senderAddress().toString(), static_cast<quint16>(numberAt(keys, "port", 1, 0xffff))},
            textAt(keys, "game"),
            fittedName(textAt(keys, "name")),
            flagAt(keys, "open"),
            options,
            {timeAt("main"), timeAt("increment"), timeAt("byoyomi")}};
    } catch (const Error&) {
        return std::nullopt; // Anything on the network may send to this port.
    }
}

} // namespace

Beacon::Beacon(std::function<NearbyGame()> describe) : m_describe(std::move(describe)) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    // Shared, as one computer may host several games.
    if (!m_socket.bind(QHostAddress::AnyIPv4, discoveryPort,
                       QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint))
        throw Error(
            reason::cannotListen,
            QString("UDP %1 (%2)").arg(QString::number(discoveryPort), m_socket.errorString()).toStdString());
    connect(&m_socket, &QUdpSocket::readyRead, this, &Beacon::reply);
}

void Beacon::reply() {
    const QList<QNetworkAddressEntry> networks = broadcastEntries();
    for (const QNetworkDatagram& datagram : receive(m_socket)) {
        const auto isNeighbour = [&](const QNetworkAddressEntry& entry) {
            return datagram.senderAddress().isInSubnet(entry.ip(), entry.prefixLength());
        };
        if (datagram.data() != question() || std::ranges::none_of(networks, isNeighbour))
            continue;
        const NearbyGame game = m_describe();
        QJsonObject options;
        for (const auto& [name, value] : game.options)
            options[QString::fromStdString(name)] = QString::fromStdString(value);
        const QString answer = wire::write("hosting", {{"port", game.place.port},
                                                       {"game", game.game},
                                                       {"name", game.hostName},
                                                       {"open", game.hasOpenSeat},
                                                       {"options", options},
                                                       {"main", qint64{game.clock.main.count()}},
                                                       {"increment", qint64{game.clock.increment.count()}},
                                                       {"byoyomi", qint64{game.clock.byoyomi.count()}}});
        m_socket.writeDatagram(answer.toUtf8(), datagram.senderAddress(), datagram.senderPort());
    }
}

Finder::Finder() {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.bind(QHostAddress::AnyIPv4);
    connect(&m_socket, &QUdpSocket::readyRead, this, &Finder::read);
    connect(&m_timer, &QTimer::timeout, this, &Finder::ask);
    m_timer.start(std::chrono::seconds(1));
    ask();
}

void Finder::ask() {
    // Wi-Fi often loses a broadcast, so a game stays listed until it has missed several.
    constexpr int roundsToAnswer = 4;
    if (++m_round % roundsToAnswer == 0) {
        const QList<NearbyGame> heard = std::exchange(m_heard, {});
        if (m_games.removeIf([&](const NearbyGame& game) { return !heard.contains(game); }) > 0)
            emit changed();
    }
    for (const QNetworkAddressEntry& entry : broadcastEntries())
        m_socket.writeDatagram(question(), entry.broadcast(), discoveryPort);
}

void Finder::read() {
    const QList<NearbyGame> before = m_games;
    for (const QNetworkDatagram& datagram : receive(m_socket)) {
        const auto game = gameIn(datagram);
        for (QList<NearbyGame>* list : {&m_games, &m_heard}) {
            const auto known = game ? std::ranges::find(*list, game->place, &NearbyGame::place) : list->end();
            if (known != list->end())
                *known = *game;
            else if (game && list->size() < mostGames)
                *list += *game;
        }
    }
    if (m_games != before)
        emit changed();
}

} // namespace sanban::network
