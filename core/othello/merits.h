#pragma once

#include "core/game/assessment.h"
#include "core/othello/position.h"
#include "core/search/search.h"

namespace sanban::othello {

namespace merit {
inline constexpr auto takesCorner =
    Reason("hint-takes-corner", "This takes a corner, which can never be turned over.");
inline constexpr auto winsCorner = Reason("hint-wins-corner", "This helps you win the corner %1.");
inline constexpr auto keepsCorner = Reason("hint-keeps-corner", "This does not give the corner %1 away.");
inline constexpr auto avoidsWedge =
    Reason("hint-avoids-wedge", "This keeps them from getting in between your discs on the edge.");
inline constexpr auto soundEdge = Reason("hint-sound-edge", "This keeps a weak shape off your edge.");
inline constexpr auto keepsEdge = Reason("hint-keeps-edge", "This does not give the edge %1 away.");
inline constexpr auto winsEdge = Reason("hint-wins-edge", "This helps you win the edge %1.");
inline constexpr auto keepsMoves = Reason("hint-keeps-moves", "This leaves you more safe places to play.");
inline constexpr auto limitsMoves =
    Reason("hint-limits-moves", "This leaves them fewer safe places to play.");
inline constexpr auto staysInside =
    Reason("hint-stays-inside", "This leaves fewer of your discs on the outside.");
inline constexpr auto keepsWall =
    Reason("hint-keeps-wall", "This leaves their wall standing in their own way.");
inline constexpr auto turnsFew =
    Reason("hint-turns-few", "This turns fewer discs, which is better early on.");
inline constexpr auto quietMove =
    Reason("hint-quiet-move", "This is a quiet move: it opens up almost nothing.");
inline constexpr auto deniesQuietMove =
    Reason("hint-denies-quiet-move", "This does not hand them a quiet move at %1.");
inline constexpr auto takesKeySquare =
    Reason("hint-takes-key-square", "This takes a square that they want too.");
inline constexpr auto avoidsPass = Reason("hint-avoids-pass", "This keeps you from having to pass.");
inline constexpr auto forcesPass = Reason("hint-forces-pass", "This will make them pass.");
inline constexpr auto lastMove =
    Reason("hint-last-move", "This gets you the last move in the space around %1.");
inline constexpr auto deniesStableDiscs =
    Reason("hint-denies-stable-discs", "This gives them fewer discs that can never be turned.");
inline constexpr auto makesStableDiscs =
    Reason("hint-makes-stable-discs", "This gets you more discs that can never be turned.");

inline constexpr std::array all{takesCorner, winsCorner, keepsCorner, avoidsWedge,       soundEdge,
                                keepsEdge,   winsEdge,   keepsMoves,  limitsMoves,       staysInside,
                                keepsWall,   turnsFew,   quietMove,   deniesQuietMove,   takesKeySquare,
                                avoidsPass,  forcesPass, lastMove,    deniesStableDiscs, makesStableDiscs};
} // namespace merit

/// See Game::praise.
std::optional<Finding> praise(const Position& position, const RankedMove& best, const Finding& fault);

} // namespace sanban::othello
