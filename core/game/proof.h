#pragma once

#include "core/game/game.h"
#include "core/search/status.h"

namespace sanban {

/// What is known so far about a win for the side to move.
struct WinSearch {
    enum class Result : std::uint8_t { Unknown, Win, NoWin };

    Result result = Result::Unknown;
    /// With a win, its line ends the game. With none, its verdict says whether the game is drawn or lost.
    RankedMove best;
    SearchStatus status;
};

/// What is known so far about which moves of the side to move leave the opponent a win.
struct DefenceSearch {
    /// The opponent's win if the mover did nothing, which begins with the opponent's move. Empty if none is
    /// proved.
    std::vector<Move> threat;
    std::vector<RankedMove> holding; ///< Proved not to lose, best first.
    std::vector<Move> open;          ///< Neither proved to hold nor to lose.
    std::vector<RankedMove> losing;  ///< Each with the line that refutes it, longest resistance first.
    SearchStatus status;
    bool hasTriedAll = false; ///< Until then, a move may be open only because its turn has not come.

    /// The moves that leave no proved win.
    std::vector<Move> defences() const;
};

// Both searches go on until they have proved their answer or the request's stop flag is set. Of its limits
// they obey the nodes, the threads and the table's size. They call `progress` on their own thread, and throw
// as the engine does.

WinSearch findWin(Engine& engine, const State& state, Request request,
                  const std::function<void(const WinSearch&)>& progress = {});

DefenceSearch findDefences(const Game& game, const Options& options, Engine& engine, const State& state,
                           Request request, const std::function<void(const DefenceSearch&)>& progress = {});

} // namespace sanban
