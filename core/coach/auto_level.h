#pragma once

#include "core/game/game.h"
#include "core/game/record.h"

namespace sanban {

inline constexpr int firstAutoLevel = 1;

/// The person's place among the seats, if one person plays a computer.
std::optional<Side> personAgainstComputer(const Seats& seats);

/// The Auto level after a finished game, whose seats are given by side: one up for a win with no help, and
/// one down for a loss. Such a staircase settles where half the games are won. Nothing unless a person played
/// Auto.
std::optional<int> autoLevelAfter(const Seats& seats, Result result, bool wasHelped);

} // namespace sanban
