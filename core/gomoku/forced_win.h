#pragma once

#include "core/gomoku/position.h"
#include "core/search/search.h"

namespace sanban::gomoku {

/// The moves that an attacker may force the defender with.
enum class Forcing : std::uint8_t {
    Fours,  ///< 四追い, or VCF.
    Threes, ///< Threes and fours: 追い勝ち, or VCT.
};

struct WinQuery {
    Forcing by = Forcing::Threes;
    /// Writing out a win that was found within these may take some more.
    std::uint64_t nodes = 100'000;
    /// The most attacking moves before the closing run of fours, or 0 for any number. With a limit, the
    /// answer No means that the search saw no win within it.
    int mostThreats = 0;
    std::optional<Move> first; ///< The line must begin with this move.
    const StopFlag* stop = nullptr;
};

struct ForcedWin {
    enum class Answer : std::uint8_t { Yes, No, Unknown };

    Answer answer = Answer::Unknown;
    Forcing by = Forcing::Threes; ///< Fours if those are enough.
    std::vector<Move> line; ///< Legal, against the longest defence, from the attacker's move to the five.
    /// The forbidden cell on which the defender cannot block the last four, and so plays elsewhere.
    int trap = noCell;
    std::uint64_t nodes = 0;

    explicit operator bool() const { return answer == Answer::Yes; }
};

/// Whether the attacker has a forced win. If it is the other's turn, the answer is what the attacker
/// threatens. It depends on nothing but the arguments, and may be asked from any thread. A game that is over
/// has no win.
ForcedWin findForcedWin(const Position& position, Side attacker, const WinQuery& query = {});

} // namespace sanban::gomoku
