#pragma once

#include "core/model/line.h"
#include "core/model/referee.h"

namespace sanban::network {

enum class Presence : std::uint8_t {
    Open, ///< Nobody has taken the seat.
    Away, ///< Its player has no connection.
    Here,
};

/// A proposal that waits for the other player's answer.
struct Offer {
    Proposal proposal = Proposal::Undo;
    Side seat = Side::First; ///< Of the player who asks.

    bool operator==(const Offer&) const = default;
};

/// All that everybody at a table is told, apart from the game itself.
struct TableStatus {
    std::array<Presence, 2> presence{}; ///< By seat.
    int watchers = 0;
    bool isPaused = false;
    bool allowsHelp = false;
    int presetSteps = 0; ///< The steps that the game began with, which cannot be taken back.
    std::optional<Offer> offer;

    Presence presenceOf(Side seat) const { return presence[indexOf(seat)]; }
    bool hasOpenSeat() const { return std::ranges::count(presence, Presence::Open) > 0; }
    /// Why nobody may move, if that is so.
    std::optional<Reason> halt() const;

    /// `line` is the game so far.
    bool canPropose(Offer wanted, const Line& line, bool allowsDraws) const;
    /// The place in the line before the last move that this seat chose.
    std::optional<int> undoTarget(Side seat, const Line& line) const;

    bool operator==(const TableStatus&) const = default;
};

} // namespace sanban::network
