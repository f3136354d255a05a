#pragma once

#include "core/game/assessment.h"
#include "core/gomoku/position.h"
#include "core/search/search.h"

namespace sanban::gomoku {

namespace merit {
inline constexpr auto blocksFour = Reason("hint-blocks-four", "This blocks the four.");
inline constexpr auto blocksThree = Reason("hint-blocks-three", "This blocks the three.");
inline constexpr auto betterBlock =
    Reason("hint-better-block", "This is the better place to block the three.");
inline constexpr auto foursFirst =
    Reason("hint-fours-first", "This makes a four, which they must block first.");
inline constexpr auto straightFour =
    Reason("hint-straight-four", "This makes a four that cannot be blocked.");
inline constexpr auto fourThree = Reason("hint-four-three", "This makes a four and a three at once.");
inline constexpr auto doubleThreat = Reason("hint-double-threat", "This makes two threats at once.");
inline constexpr auto fours = Reason("hint-fours", "This starts an attack with one four after another.");
inline constexpr auto attacks =
    Reason("hint-attacks", "This starts an attack that they must keep answering.");
inline constexpr auto setsTrap = Reason("hint-sets-trap", "This aims at %1, where they may not play.");
inline constexpr auto prepares = Reason("hint-prepares", "This gets a strong attack ready.");
inline constexpr auto stopsFourThree =
    Reason("hint-stops-four-three", "This guards against a four-three at %1.");
inline constexpr auto stopsDoubleThreat =
    Reason("hint-stops-double-threat", "This guards against two threats at once at %1.");
inline constexpr auto stopsAttack = Reason("hint-stops-attack", "This guards against their attack from %1.");
inline constexpr auto avoidsTrap =
    Reason("hint-avoids-trap", "This guards against a trap at %1, where you may not play.");
inline constexpr auto savesAttack =
    Reason("hint-saves-attack", "This saves your threes and fours for a better moment.");
inline constexpr auto keepsInitiative =
    Reason("hint-keeps-initiative", "This keeps them from taking over the attack.");
inline constexpr auto staysClose = Reason("hint-stays-close", "This stays close to the other stones.");
inline constexpr auto blocksTwo = Reason("hint-blocks-two", "This gets in the way of their open two.");
inline constexpr auto blocksClosedThree =
    Reason("hint-blocks-closed-three", "This stops them from making a four at %1.");
inline constexpr auto buildsTwoLines =
    Reason("hint-builds-two-lines", "This builds two of your lines at once.");
inline constexpr auto blocksAndBuilds =
    Reason("hint-blocks-and-builds", "This blocks their line and builds yours.");
inline constexpr auto takesKeyPoint =
    Reason("hint-takes-key-point", "This takes a point that they want too.");
inline constexpr auto keepsLines = Reason("hint-keeps-lines", "This leaves you more lines to attack with.");
inline constexpr auto limitsLines =
    Reason("hint-limits-lines", "This gives them fewer lines to attack with.");

inline constexpr std::array all{blocksFour,        blocksThree,     betterBlock,   foursFirst,
                                straightFour,      fourThree,       doubleThreat,  fours,
                                attacks,           setsTrap,        prepares,      stopsFourThree,
                                stopsDoubleThreat, stopsAttack,     avoidsTrap,    savesAttack,
                                keepsInitiative,   staysClose,      blocksTwo,     blocksClosedThree,
                                buildsTwoLines,    blocksAndBuilds, takesKeyPoint, keepsLines,
                                limitsLines};
} // namespace merit

/// See Game::praise.
std::optional<Finding> praise(const Position& position, const RankedMove& best, const Finding& fault);

} // namespace sanban::gomoku
