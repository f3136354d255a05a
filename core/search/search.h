#pragma once

#include "core/rules/move.h"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace sanban {

using StopFlag = std::atomic<bool>;

enum class Verdict : std::uint8_t { Unknown, Win, Draw, Loss };

/// A move's worth to the side that makes it. With no verdict it is an estimate.
struct Score {
    int value = 0; ///< Orders moves. The unit is the engine's own.
    Verdict verdict = Verdict::Unknown;
    std::optional<int> plies;  ///< To the end, this move included, where known. 0 for a draw.
    std::optional<int> margin; ///< The exact final lead, in games won on points.
};

struct RankedMove {
    Move move;
    Score score;
    std::vector<Move> line; ///< Begins with `move`.
};

struct Report {
    std::vector<RankedMove>
        moves; ///< Best first. Never empty while there is a legal move, even when stopped.
    std::uint64_t nodes = 0;
    int depth = 0;
};

/// Zero means no limit.
struct Limits {
    int depth = 0;
    std::uint64_t nodes = 0;
    std::chrono::milliseconds time{0};
    int threads = 1;
    /// The most for the hash table that an engine keeps, or 0 for its usual size. A change empties the table.
    std::size_t tableBytes = 0;
};

enum class Goal : std::uint8_t {
    Analyse, ///< True scores, with all that the engine knows.
    Play,    ///< As Analyse, but the order may vary by the seed, for openings and equal moves.
    Repeat,  ///< The same answer on every machine: a fresh hash table, and no data that may be missing.
    Solve, ///< Search until the best move has a verdict. An engine that knows distances also ranks its ties.
    ForcedWin, ///< Only a win by forcing moves, or no verdict. The depth is 0 if the search was cut short.
    /// As Solve, for a person: by the plainest proof, true to the game's history, and with a line that goes
    /// on to the end of the game.
    Prove,
};

inline constexpr int allMoves = 1000;

struct Request {
    Goal goal = Goal::Analyse;
    Limits limits;
    int lines = 1;               ///< How many of the best moves need a score.
    std::vector<Move> rootMoves; ///< Only these, unless empty.
    std::uint64_t seed = 0;
    const StopFlag* stop = nullptr;
    std::function<void(const Report&)> progress; ///< Called on the thread that called the engine.
    std::string
        positionLine; ///< How the position came about, for another program that must be told the moves.
    /// With no limits, go on until stopped or solved, where an engine would otherwise set a limit of its own.
    bool isEndless = false;
    /// The time and the nodes are what a move should take on average over a game. An engine may then take up
    /// to three times as much on a hard move, and less on an easy one.
    bool limitsAreAverages = false;
};

} // namespace sanban
