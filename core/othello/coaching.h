#pragma once

#include "core/game/assessment.h"
#include "core/othello/position.h"
#include "core/search/search.h"

namespace sanban::othello {

namespace finding {
inline constexpr auto gaveCorner = Reason("gave-corner", "It gave up the corner %1.");
inline constexpr auto missedCorner = Reason("missed-corner", "It did not take the corner %1.");
inline constexpr auto losesCorner = Reason("loses-corner", "It loses the corner %1 some moves later.");
inline constexpr auto missedCornerLater =
    Reason("missed-corner-later", "It missed a way to win the corner %1.");
inline constexpr auto xSquare = Reason("x-square", "It is an X-square, and puts the corner %1 in danger.");
inline constexpr auto cSquare = Reason("c-square", "It is a C-square, and puts the corner %1 in danger.");
inline constexpr auto allowsWedge = Reason("allows-wedge", "It lets the opponent wedge in at %1.");
inline constexpr auto unbalancedEdge =
    Reason("unbalanced-edge", "It makes an unbalanced edge on %1, which is open to attack.");
inline constexpr auto losesEdge = Reason("loses-edge", "It lets the opponent take the edge %1 for good.");
inline constexpr auto missedEdge = Reason("missed-edge", "It missed a way to take the edge %1 for good.");
inline constexpr auto runsOutOfMoves =
    Reason("runs-out-of-moves", "It soon leaves hardly any safe moves to play.");
inline constexpr auto fewerMoves =
    Reason("fewer-moves", "It leaves fewer safe moves to choose from in the next turns.");
inline constexpr auto freesOpponent =
    Reason("frees-opponent", "It gives the opponent more safe moves to choose from.");
inline constexpr auto missedSqueeze =
    Reason("missed-squeeze", "It missed a way to run the opponent out of safe moves.");
inline constexpr auto buildsWall = Reason("builds-wall", "It turns discs on the outside, and builds a wall.");
inline constexpr auto laterWall =
    Reason("later-wall", "It soon leaves more discs on the outside, where the opponent can turn them.");
inline constexpr auto breaksWall =
    Reason("breaks-wall", "It breaks through the opponent's wall, which opens new moves for them.");
inline constexpr auto tooManyDiscs =
    Reason("too-many-discs", "It turns %1 discs, which is too many this early.");
inline constexpr auto missedQuietMove =
    Reason("missed-quiet-move", "It missed the quiet move %1, which opens up almost nothing.");
inline constexpr auto givesQuietMove =
    Reason("gives-quiet-move", "It gives the opponent a quiet move at %1.");
inline constexpr auto losesKeySquare =
    Reason("loses-key-square", "It lets the opponent play the key square %1 first.");
inline constexpr auto forcedPass =
    Reason("forced-pass", "It leads to having to pass, so the opponent moves twice in a row.");
inline constexpr auto missedPass =
    Reason("missed-pass", "It missed a way to move twice in a row by making the opponent pass.");
inline constexpr auto evenRegion =
    Reason("even-region", "It plays into an even region, so the opponent gets the last move there, at %1.");
inline constexpr auto losesParity =
    Reason("loses-parity", "It gives the opponent the last move of a region, at %1.");
inline constexpr auto givesStableDiscs =
    Reason("gives-stable-discs", "It soon gives the opponent %1 more stable discs.");
inline constexpr auto missedStableDiscs =
    Reason("missed-stable-discs", "It missed a way to make %1 more stable discs.");

inline constexpr std::array all{
    gaveCorner,       missedCorner,      losesCorner, missedCornerLater, xSquare,        cSquare,
    allowsWedge,      unbalancedEdge,    losesEdge,   missedEdge,        runsOutOfMoves, fewerMoves,
    freesOpponent,    missedSqueeze,     buildsWall,  breaksWall,        tooManyDiscs,   missedQuietMove,
    givesQuietMove,   losesKeySquare,    forcedPass,  missedPass,        evenRegion,     losesParity,
    givesStableDiscs, missedStableDiscs, laterWall};
} // namespace finding

/// The weightiest fault that is true of the played line and false of the better one. None if the better line
/// has as much against it: a corner that is given up to gain more elsewhere is no fault. Scores are not used.
std::optional<Finding> explain(const Position& position, const RankedMove& best, const RankedMove& played);

/// The usual start, with one to four corners for the weaker side.
std::vector<std::string> handicaps(Side weaker);

} // namespace sanban::othello
