#pragma once

#include "core/rules/reason.h"
#include "core/rules/side.h"

#include <optional>
#include <string>
#include <vector>

namespace sanban {

enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

inline constexpr std::array<std::string_view, 5> gradeIds{"best", "good", "inaccuracy", "mistake", "blunder"};

enum class Phase : std::uint8_t { Opening, Middlegame, Endgame };

inline constexpr std::array<std::string_view, 3> phaseIds{"opening", "middlegame", "endgame"};

/// A fact that shows why a move was bad, or good. `%1` in its words stands for the subject.
struct Finding {
    Reason reason;
    std::string subject;
    std::vector<int> cells; ///< The cells in question, to be marked on the board.

    bool operator==(const Finding&) const = default;
};

/// What can be found in any game, where the engine has proofs.
namespace finding {
inline constexpr auto winToLoss = Reason("win-to-loss", "It turned a sure win into a loss.");
inline constexpr auto winToDraw = Reason("win-to-draw", "It turned a sure win into a draw.");
inline constexpr auto drawToLoss = Reason("draw-to-loss", "It turned a sure draw into a loss.");
inline constexpr std::array common{winToLoss, winToDraw, drawToLoss};
} // namespace finding

inline constexpr int certain = 1000;

constexpr int percentOf(int chance) {
    return (100 * chance + certain / 2) / certain;
}

/// What a review says of one move. Chances are the mover's, from 0 to `certain`.
struct Assessment {
    Side mover = Side::First;
    Grade grade = Grade::Best;
    std::string best;
    int bestChance = certain / 2;
    int chance = certain / 2; ///< After the move that was played.
    /// Why a bad move is bad, or why a good find is good.
    std::optional<Finding> finding;

    /// In a game that is won on points, such as discs: the points lost against the best move.
    std::optional<int> loss;
    bool isExact = false;    ///< Whether the values of both moves are proved.
    bool isForced = false;   ///< There was no other move, or every other one lost at once.
    bool isGoodFind = false; ///< The best move, hard to see, where any other would have been a mistake.
    /// For a bad move or a good find: the best move and what follows it. Forced passes are included.
    std::vector<std::string> line;
    /// For a bad move: how the opponent punishes it, beginning with the opponent's answer.
    std::vector<std::string> reply;
    /// How many times the usual search was spent. It is 0 in a review by an earlier release.
    int effort = 0;
    std::optional<Phase> phase;
    /// In a game that is won on points: the mover's final lead after this move, with best play.
    std::optional<int> lead;
    /// How much the move gave away, from 0 to `certain`. Unlike the fall in chances, it also tells moves
    /// apart in a decided game. Earlier releases did not store it.
    std::optional<int> cost;
    int gain = 0; ///< For a good find: what the second best move would have cost.

    bool isBad() const { return grade >= Grade::Inaccuracy; }
    bool isMistake() const { return grade >= Grade::Mistake; }
    bool operator==(const Assessment&) const = default;
};

} // namespace sanban
