#pragma once

#include "core/rules/move.h"
#include "core/rules/reason.h"
#include "core/rules/side.h"

namespace sanban {

namespace reason {
inline constexpr auto paused = Reason("paused", "The game is paused.");
inline constexpr auto othersTurn = Reason("others-turn", "It is not your turn.");
} // namespace reason

/// What a player may have only if the other one agrees.
enum class Proposal : std::uint8_t { Undo, Draw, Pause, Resume, Help, Rematch };

/// Settles, in a game between computers, whatever the people at one of them may not settle alone. It calls
/// GameSession::followReferee whenever one of its answers changes.
class Referee {
public:
    virtual ~Referee() = default;

    /// Why nobody may move just now, if that is so.
    virtual std::optional<Reason> halt() const = 0;
    /// Whether the clock waits for the player in this seat.
    virtual bool holdsClock(Side seat) const = 0;
    /// Whether hints and analysis may be used before the game is over.
    virtual bool allowsHelp() const = 0;
    /// For the player at this computer.
    virtual bool canPropose(Proposal proposal) const = 0;
    virtual void propose(Proposal proposal) = 0;

    /// Whether another program runs the game. The session then changes nothing by itself, and relays what its
    /// player does.
    virtual bool isElsewhere() const { return false; }
    virtual void relayMove(Move /*move*/) {}
    virtual void relayResignation() {}
};

} // namespace sanban
