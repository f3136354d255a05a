#pragma once

#include "core/network/channel.h"
#include "core/network/listener.h"

namespace sanban::network {

/// Lets in those who bring the secret, and asks the host about the others. Nobody gets any further without
/// one of the two.
class Reception : public QObject {
    Q_OBJECT

public:
    /// Somebody without an invitation who asks to come in.
    struct Knock {
        guest::Hello hello;
        QHostAddress address;
    };

    /// Without `takesKnocks`, only the secret lets anyone in. Throws Error.
    Reception(const QHostAddress& address, quint16 port, QString secret, bool takesKnocks,
              const ConnectionLimits& limits);

    quint16 port() const { return m_listener.port(); }
    /// The one who has waited longest.
    std::optional<Knock> knock() const;
    /// The token tells which knock the host was asked about.
    void answerKnock(const QString& token, bool isAdmitted);

signals:
    /// The receiver takes ownership.
    void admitted(sanban::network::Channel* channel, const sanban::network::guest::Hello& hello);
    void knockChanged();

private:
    void receive(Channel* channel);
    void greet(Channel* channel, const guest::Hello& hello);
    void admit(Channel* channel, const guest::Hello& hello);
    void drop(Channel* channel);

    QString m_secret;
    bool m_takesKnocks;
    ConnectionLimits m_limits;
    QList<Channel*> m_strangers; ///< They have not greeted yet. The oldest is first.
    QList<std::pair<Channel*, guest::Hello>> m_knocks;
    Listener m_listener;
};

} // namespace sanban::network
