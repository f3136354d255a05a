#pragma once

#include "core/network/guest_message.h"
#include "core/network/table.h"

#include <QWebSocket>

namespace sanban::network {

/// Takes part in a game that another program hosts. Its session only mirrors what the host says, so the two
/// can never disagree. A lost connection is tried again for as long as the table is open.
class Guest final : public Table {
    Q_OBJECT

public:
    enum class Link : std::uint8_t { Connecting, Knocking, Connected, HostLeft, Ended };

    /// A table for a first visit.
    static SavedTable newTable(const Invitation& invitation);
    /// The table among `saved` that belongs to this invitation, or else a new one.
    static SavedTable tableFor(const Invitation& invitation, const std::vector<SavedTable>& saved);

    /// `self` is the person or the computer who plays here. With none, it only watches. Throws Error.
    Guest(Config config, SavedTable saved, std::optional<Seat> self);
    ~Guest() override;

    Link link() const { return m_link; }
    const Invitation& invitation() const { return saved().invitation; }
    /// Whether the game is over and on disk, and the host has been told so or cannot be.
    bool isDone() const { return m_isDone; }

    void start() override;
    void close() override;
    void answer(bool isAccepted) override;
    void say(Reason phrase) override;

    bool isElsewhere() const override { return true; }
    std::optional<Reason> halt() const override;
    bool canPropose(Proposal proposal) const override;
    void propose(Proposal proposal) override;
    void relayMove(Move move) override;
    void relayResignation() override;

signals:
    /// The host refused one thing that was asked, and the game goes on. The message is translated plain text.
    void refused(const QString& message);
    /// The connection is over for good.
    void ended(sanban::Reason why, const QString& message);

private:
    void connectToHost();
    void greet();
    void loseConnection();
    void dropSocket();
    void end(Reason why, const QString& message);
    void send(const GuestMessage& message);
    void read(const QString& text);
    void takeUpdate(const host::Update& update);
    void takeRefusal(const host::Refused& refusal);
    void beginGame(const host::Update& update);
    void saveProgress();
    void setLink(Link link);
    QString positionId() const;

    std::optional<Seat> m_self;
    QPointer<QWebSocket> m_socket;
    QTimer m_watchdog; ///< Runs out when nothing has been heard for too long.
    QTimer m_retry;
    Link m_link = Link::Connecting;
    /// Sent but not yet seen in the game. It is sent again after a lost connection.
    std::optional<GuestMessage> m_unconfirmed;
    bool m_hasReachedHost;
    bool m_isDone = false;
};

} // namespace sanban::network
