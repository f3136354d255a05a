#pragma once

#include "core/dobutsu/position.h"
#include "core/game/assessment.h"
#include "core/search/search.h"

namespace sanban::dobutsu {

namespace merit {
inline constexpr auto savesLion = Reason("hint-saves-lion", "This saves your lion.");
inline constexpr auto guardsLion = Reason("hint-guards-lion", "This keeps your lion out of a trap.");
inline constexpr auto holdsOut = Reason("hint-holds-out", "This keeps your lion safe for longer.");
inline constexpr auto stopsTry = Reason("hint-stops-try", "This holds the other lion back from the far row.");
inline constexpr auto huntsLion = Reason("hint-hunts-lion", "This closes in on the other lion.");
inline constexpr auto headsForTry = Reason("hint-heads-for-try", "This helps your lion toward the far row.");
inline constexpr auto savesPiece = Reason("hint-saves-piece", "This saves your %1.");
inline constexpr auto keepsPiece = Reason("hint-keeps-piece", "This gives no animal away for nothing.");
inline constexpr auto avoidsFork =
    Reason("hint-avoids-fork", "This keeps two of your animals from being attacked at once.");
inline constexpr auto catches = Reason("hint-catches", "This catches the %1.");
inline constexpr auto forks = Reason("hint-forks", "This attacks two animals at once.");
inline constexpr auto winsPiece = Reason("hint-wins-piece", "This lets you catch the %1 soon.");
inline constexpr auto keepsSafeMoves =
    Reason("hint-keeps-safe-moves", "This leaves you safe moves to play next.");
inline constexpr auto squeezes = Reason("hint-squeezes", "This runs the other side out of safe moves.");
inline constexpr auto stopsHen = Reason("hint-stops-hen", "This stops their chick from becoming a hen.");
inline constexpr auto keepsHand = Reason("hint-keeps-hand", "This keeps your %1 in hand for later.");
inline constexpr auto keepsChickAlive =
    Reason("hint-keeps-chick-alive", "This leaves your chick able to move.");
inline constexpr auto avoidsRepeating =
    Reason("hint-avoids-repeating", "This gets away from repeating the same moves.");
inline constexpr auto givesRoom = Reason("hint-gives-room", "This leaves your lion room to move.");
inline constexpr auto hemsIn = Reason("hint-hems-in", "This hems the other lion in.");
inline constexpr auto holdsGround =
    Reason("hint-holds-ground", "This keeps the other lion from getting ahead of yours.");
inline constexpr auto losesNoTime = Reason("hint-loses-no-time", "This loses no time going back and forth.");

inline constexpr std::array all{savesLion,   guardsLion,      holdsOut,        stopsTry,   huntsLion,
                                headsForTry, savesPiece,      keepsPiece,      avoidsFork, catches,
                                forks,       winsPiece,       keepsSafeMoves,  squeezes,   stopsHen,
                                keepsHand,   keepsChickAlive, avoidsRepeating, givesRoom,  hemsIn,
                                holdsGround, losesNoTime};
} // namespace merit

/// See Game::praise.
std::optional<Finding> praise(const Position& position, const RankedMove& best, const Finding& fault);

} // namespace sanban::dobutsu
