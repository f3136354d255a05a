#pragma once

#include "core/game/game.h"
#include "core/game/record.h"

namespace sanban::othello {

/// The clocks of the game that an NBoard GUI has described. The GUI never tells the time that is left, so
/// that follows from the time control and the time that each move took.
class NboardClock {
public:
    /// Takes a GGF time control, such as `15:00` or `05:00/00:02/02:00`.
    void set(Side side, std::string_view control);
    /// Takes a move's time as GGF writes it: seconds, perhaps after minutes and hours.
    void charge(Side side, std::string_view time);
    /// How long the side to move may think, or 0 if it has no clock.
    Milliseconds timeForMove(const State& state) const;

private:
    std::array<TimeControl, 2> m_controls{};
    Banks m_spent{};
};

/// Plays a move, which may carry its score and time after slashes. Throws Error.
void playNboardMove(State& state, NboardClock& clock, std::string_view text);

/// The end of a GGF game, whose clocks replace those in `clock`. Throws Error.
std::unique_ptr<State> stateOfGgf(const Game& game, NboardClock& clock, std::string_view ggf);

} // namespace sanban::othello
