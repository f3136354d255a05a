#pragma once

#include "core/gomoku/coaching/course.h"

// The reasons that rest on a proof of a forced win.

namespace sanban::gomoku {

/// How directly a side wins, weakest first.
enum class WinKind : std::uint8_t {
    None,
    Prepared, ///< The line ends in five, and from one of its next moves on the win is proved.
    Threes,
    Fours,
    StraightFour,
};

/// A side's win in one line, with the words for missing it or allowing it.
struct Win {
    WinKind kind = WinKind::None;
    Finding finding;
};

/// The mover's win that begins with the line's first move.
Win ownWinIn(const Course& course);
/// The opponent's win after that move. A four only puts the question off, so any that the line begins with
/// are played out first.
Win opponentsWinIn(const Course& course);

} // namespace sanban::gomoku
