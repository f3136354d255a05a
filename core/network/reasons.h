#pragma once

#include "core/model/referee.h"

namespace sanban::reason {

// Why a host ends a connection.
inline constexpr auto otherVersion = Reason(
    "other-version", "The two programs speak different versions of the protocol. Update the older one.");
inline constexpr auto notInvited =
    Reason("not-invited", "This invitation is not valid. Ask the host for a new one.");
inline constexpr auto notAdmitted = Reason("not-admitted", "The host did not let you in.");
inline constexpr auto seatTaken = Reason("seat-taken", "There is no free seat. You can still watch.");
inline constexpr auto tableFull = Reason("table-full", "Too many people are here already.");
inline constexpr auto replaced = Reason("replaced", "You have opened this game somewhere else.");
inline constexpr auto badMessage = Reason("bad-message", "A message could not be understood.");
inline constexpr auto tooFast = Reason("too-fast", "Too many messages came at once.");
inline constexpr auto silent = Reason("silent", "Nothing was heard for too long.");
inline constexpr auto hostLeft = Reason("host-left", "The host has left. Waiting for them to come back…");
inline constexpr auto hostClosed = Reason("host-closed", "The host has closed this game.");

// Why a host refuses one message.
inline constexpr auto onlyWatching = Reason("only-watching", "You are watching this game.");
inline constexpr auto stalePosition = Reason("stale-position", "The position has changed.");
inline constexpr auto notNow = Reason("not-now", "That cannot be asked now.");
inline constexpr auto badName = Reason("bad-name", "That name is too long, or cannot be shown.");

// Why nobody may move.
inline constexpr auto seatOpen = Reason("seat-open", "Waiting for a friend to join…");
inline constexpr auto disconnected = Reason("disconnected", "You are no longer connected to the host.");
inline constexpr auto connecting = Reason("connecting", "Connecting to the host…");

// Why hosting or joining cannot begin.
inline constexpr auto notAnInvitation =
    Reason("not-an-invitation", "That is not an invitation. It begins with http:// and ends in a long code.");
inline constexpr auto unreachable = Reason(
    "unreachable", "The host cannot be reached. Check that the game is still open, and on the same network.");
inline constexpr auto cannotListen = Reason("cannot-listen", "Sanban cannot host at this address and port.");
inline constexpr auto openElsewhere =
    Reason("open-elsewhere", "This game is open in another window of Sanban.");

inline constexpr auto newInvitation =
    Reason("new-invitation", "The game has a new address, so your friend needs the new invitation.");

/// All that a host may send, so that a guest can tell them in its own language.
inline constexpr std::array ofHosts{otherVersion, notInvited,   notAdmitted,   seatTaken, tableFull,
                                    replaced,     badMessage,   tooFast,       silent,    hostLeft,
                                    hostClosed,   onlyWatching, stalePosition, notNow,    badName,
                                    seatOpen,     paused,       othersTurn,    gameOver};

} // namespace sanban::reason

namespace sanban::network {

/// All that players can say to each other.
inline constexpr std::array phrases{Reason("greeting", "Let's have a good game!"),
                                    Reason("praise", "Nice move!"), Reason("thinking", "Let me think…"),
                                    Reason("oops", "Oops!"), Reason("thanks", "Thank you for the game!")};

} // namespace sanban::network
