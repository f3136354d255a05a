#pragma once

#include "core/game/time_control.h"
#include "core/network/invitation.h"
#include "core/rules/position.h"

#include <QTimer>
#include <QUdpSocket>

#include <functional>

namespace sanban::network {

/// All that a listed host tells to anyone on its network who asks.
struct NearbyGame {
    Invitation place; ///< With no secret.
    QString game;
    QString hostName;
    bool hasOpenSeat = false;
    Options options;
    TimeControl clock;

    bool operator==(const NearbyGame&) const = default;
};

/// Answers those on the local network who look for games. It sends nothing unasked.
class Beacon : public QObject {
    Q_OBJECT

public:
    /// Throws Error.
    explicit Beacon(std::function<NearbyGame()> describe);

private:
    void reply();

    std::function<NearbyGame()> m_describe;
    QUdpSocket m_socket;
};

/// Looks for games on the local network, by broadcast, for as long as it lives.
class Finder : public QObject {
    Q_OBJECT

public:
    Finder();

    const QList<NearbyGame>& games() const { return m_games; }

signals:
    void changed();

private:
    void ask();
    void read();

    QUdpSocket m_socket;
    QTimer m_timer;
    QList<NearbyGame> m_games;
    QList<NearbyGame> m_heard; ///< Since games that do not answer were last taken off the list.
    int m_round = 0;
};

} // namespace sanban::network
