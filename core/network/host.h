#pragma once

#include "core/network/audience.h"
#include "core/network/reception.h"
#include "core/network/table.h"

namespace sanban::network {

class Beacon;

/// Runs a game for guests: it seats them, judges their moves, keeps the clocks and settles what the players
/// ask of each other. No guest is shown a move until it is on disk, so a kill can never take one back.
class Host final : public Table {
    Q_OBJECT

public:
    /// A table for a new game. Each seat whose player is `remotePlayer` is open to a guest.
    static SavedTable newTable(Record record, const QHostAddress& address, quint16 port, bool isListed);

    /// The presenter must outlive it. Throws Error.
    Host(Config config, SavedTable saved, const PagePresenter& presenter);
    ~Host() override;

    /// One for each address of this computer, the likeliest first.
    QList<Invitation> invitations() const;
    /// Whether a game that goes on had to take another port, so that its guests need the new invitation.
    bool hasMoved() const { return m_hasMoved; }
    std::optional<Reception::Knock> knock() const {
        return m_reception ? m_reception->knock() : std::nullopt;
    }
    void answerKnock(const QString& token, bool isAdmitted);
    /// Opens the seat of a guest who is away, as when their phone has died.
    void freeSeat(Side seat);
    /// Whether the game is over, and every guest who played has it.
    bool isDelivered() const;
    /// Begins another game of the same kind, once the last one is delivered. The guests keep their
    /// invitation, and fill its remote seats in order.
    void beginAnother(Record record);
    /// Deletes the table when it closes, even if it is not delivered.
    void abandon() { m_isAbandoned = true; }

    void start() override;
    void close() override;
    void answer(bool isAccepted) override;
    void say(Reason phrase) override;
    void propose(Proposal proposal) override;

signals:
    /// Hosting has begun and is on disk, so the invitation may be given out.
    void listening();
    /// The guests have been sent a change.
    void published();

private:
    void beginGame();
    void replaceGame(Record record, const std::array<QString, 2>& tokens);
    void admit(Channel* channel, const guest::Hello& hello);
    std::optional<Reason> seatGuest(const QString& token, Side seat, const QString& name);
    void rename(Side seat, const QString& name);
    std::optional<Side> seatOf(const QString& token) const;
    void take(Channel* channel, const QString& token, const GuestMessage& message);
    std::optional<Refusal> takeFromPlayer(Side seat, const GuestMessage& message);
    std::optional<Refusal> takeMove(Side seat, const guest::Play& play);
    std::optional<Refusal> takeResignation(Side seat, const guest::Resign& resign);

    std::optional<Reason> takeOffer(Offer offer);
    void takeAnswer(Side seat, const guest::Answer& answer);
    void carryOut(Offer offer);
    void dropLapsedOffer(const LineEntry& moved);
    void tell(const host::Said& phrase);

    TableStatus currentStatus() const;
    /// After a change to what is saved.
    void publish();
    /// After a change that is not saved, as when a guest comes or goes.
    void publishStatus();
    std::function<void()> publication();

    const Game& m_game;
    Audience m_audience;
    std::unique_ptr<Reception> m_reception;
    std::unique_ptr<Beacon> m_beacon;
    std::optional<Offer> m_offer;
    QTimer m_checkpoint;
    bool m_hasMoved = false;
    bool m_isAbandoned = false;
};

} // namespace sanban::network
