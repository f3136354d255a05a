#pragma once

#include "core/model/referee.h"

#include <QString>

#include <variant>

namespace sanban::network {

/// What a guest can send. docs/network-protocol.md gives the form of each.
namespace guest {

struct Hello {
    QString secret; ///< Empty to ask the host.
    QString token;  ///< The guest's own secret, by which the host knows them again.
    QString name;
    bool wantsSeat = false;
    bool isPage = false; ///< A browser, which is sent views in place of the record.
    QString language;
};

/// Takes an open seat after watching.
struct Sit {
    Side seat = Side::First;
    QString name;
};

struct Play {
    QString position; ///< See SharedGame::positionId.
    Move move;
};

struct Resign {
    QString position;
};

struct Propose {
    Proposal proposal = Proposal::Undo;
};

struct Answer {
    Proposal proposal = Proposal::Undo;
    bool isAccepted = false;
};

struct Say {
    Reason phrase;
};

/// A browser asks for an earlier position or, with none, for the game as it goes on.
struct Look {
    std::optional<int> step;
    QString language;
};

/// The guest has the finished game.
struct Seen {
    QString game;
};

struct Pong {};

} // namespace guest

using GuestMessage = std::variant<guest::Pong, guest::Hello, guest::Sit, guest::Play, guest::Resign,
                                  guest::Propose, guest::Answer, guest::Say, guest::Look, guest::Seen>;

/// Throws Error, with reason::otherVersion for the greeting of another version.
GuestMessage readGuestMessage(const QByteArray& json);
QString writeGuestMessage(const GuestMessage& message);

/// For `std::visit` with one lambda for each kind of message.
template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace sanban::network
