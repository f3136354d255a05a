#pragma once

#include "core/network/shared_game.h"
#include "core/network/table_status.h"

#include <variant>

namespace sanban::network {

/// What a host sends to another Sanban. docs/network-protocol.md gives the form of each. See page_view.h for
/// what it sends to a browser.
namespace host {

/// All that there is to know, so that no message that is lost or doubled matters.
struct Update {
    SharedGame game;
    TableStatus status;
    std::optional<Side> seat; ///< The receiver's own.
};

/// The guest is let in, and can come back with this secret.
struct Welcome {
    QString secret;
};

/// The host is being asked about the guest.
struct Knocking {};

struct Said {
    Side seat = Side::First;
    Reason phrase;
};

struct Answered {
    Offer offer;
    bool isAccepted = false;

    /// A no is news only to the player who asked.
    bool concerns(std::optional<Side> seat) const { return isAccepted || seat == offer.seat; }
};

/// One message was refused or, with `isFinal`, the connection.
struct Refused {
    Reason reason; ///< Empty if this version does not know it.
    QString words; ///< Translated, and safe to print.
    bool isFinal = false;
};

struct Ping {};

} // namespace host

using HostMessage = std::variant<host::Ping, host::Update, host::Welcome, host::Knocking, host::Said,
                                 host::Answered, host::Refused>;

/// Throws Error.
HostMessage readHostMessage(const QByteArray& json, const Catalog& catalog);

QString updateMessage(const SharedGame& game, const TableStatus& status, std::optional<Side> seat);
QString welcomeMessage(const QString& secret);
QString knockingMessage();
QString saidMessage(const host::Said& said);
QString answeredMessage(const host::Answered& answered);
/// `cells` are those that caused the refusal of a move.
QString refusedMessage(Reason why, const QString& words, const std::vector<int>& cells);
QString closedMessage(Reason why, const QString& words);
QString pingMessage();

} // namespace sanban::network
