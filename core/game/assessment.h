#pragma once

#include "core/rules/reason.h"
#include "core/rules/side.h"

#include <optional>
#include <string>
#include <vector>

namespace sanban {

enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

inline constexpr std::array<std::string_view, 5> gradeIds{"best", "good", "inaccuracy", "mistake", "blunder"};

/// A fact that shows why a move was bad. `%1` in its words stands for the subject.
struct Finding {
    Reason reason;
    std::string subject;
    std::vector<int> cells; ///< Those that it is about.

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

enum class Phase : std::uint8_t { Opening, Middle, Ending };

/// What a review says of one move. Chances are the mover's, from 0 to `certain`.
struct Assessment {
    Side mover = Side::First;
    Grade grade = Grade::Best;
    std::string best;
    int bestChance = certain / 2;
    int chance = certain / 2; ///< After the move that was played.
    std::optional<Finding> finding;
    std::optional<int> loss;        ///< Against the best move, in games won on points.
    bool isExact = false;           ///< Both the best move's value and this move's are proved.
    bool isForced = false;          ///< There was no other move, so it does not count toward accuracy.
    bool isGoodFind = false;        ///< Every other move was much worse.
    std::vector<std::string> line;  ///< For a bad move: the better move and what follows it.
    std::vector<std::string> reply; ///< For a bad move: how the opponent punishes it.
    int effort = 0;                 ///< How many times the review has been deepened.
    Phase phase = Phase::Middle;

    bool isMistake() const { return grade >= Grade::Mistake; }
    bool operator==(const Assessment&) const = default;
};

} // namespace sanban
