#pragma once

#include "core/rules/reason.h"

#include <array>

// The coach's reasons. A subject is always a point.

namespace sanban::gomoku::finding {

// Oversights.
inline constexpr auto foul = Reason("played-foul", "It was a forbidden move.");
inline constexpr auto missedFive = Reason("missed-five", "It missed five in a row at %1.");
inline constexpr auto leftFour = Reason("left-four", "It left a four unblocked at %1.");
inline constexpr auto leftThree = Reason("left-three", "It left an open three unanswered.");

// Forced wins.
inline constexpr auto missedStraightFour = Reason("missed-straight-four", "It missed a straight four at %1.");
inline constexpr auto missedFourThree = Reason("missed-four-three", "It missed a four-three at %1.");
inline constexpr auto missedDoubleThreat = Reason("missed-double-threat", "It missed a double threat at %1.");
inline constexpr auto missedFours = Reason("missed-fours", "It missed a win by fours, starting at %1.");
inline constexpr auto missedThrees =
    Reason("missed-threes", "It missed a win by threes and fours, starting at %1.");
inline constexpr auto missedFoulTrap = Reason(
    "missed-foul-trap", "It missed a trap: a four that can be blocked only on the forbidden point %1.");
inline constexpr auto missedPreparation =
    Reason("missed-preparation", "It missed %1, which prepares a win by threes and fours.");
inline constexpr auto allowedFourThree = Reason("allowed-four-three", "It allowed a four-three at %1.");
inline constexpr auto allowedDoubleThreat =
    Reason("allowed-double-threat", "It allowed a double threat at %1.");
inline constexpr auto allowedFours = Reason("allowed-fours", "It allowed a win by fours, starting at %1.");
inline constexpr auto allowedThrees =
    Reason("allowed-threes", "It allowed a win by threes and fours, starting at %1.");
inline constexpr auto allowedFoulTrap = Reason(
    "allowed-foul-trap", "It allowed a trap: a four that can be blocked only on the forbidden point %1.");
inline constexpr auto allowedPreparation =
    Reason("allowed-preparation", "It allowed %1, which prepares a win by threes and fours.");

// Attack and defence.
inline constexpr auto wrongEnd =
    Reason("wrong-end", "It blocked the three at the wrong end. The right end was %1.");
inline constexpr auto wrongBlock =
    Reason("wrong-block", "It blocked the three in the wrong place. The right block was %1.");
inline constexpr auto wastedFour =
    Reason("wasted-four", "It wasted a four: after the block at %1, the attack soon runs out.");
inline constexpr auto wastedThree =
    Reason("wasted-three", "It wasted a three: after the block at %1, the attack soon runs out.");
inline constexpr auto helpfulBlock =
    Reason("helpful-block", "It forces a block at %1, which builds the opponent's own lines.");
inline constexpr auto lostInitiative =
    Reason("lost-initiative", "It gave up the initiative, and the opponent starts to attack at %1.");
inline constexpr auto allowedAttack =
    Reason("allowed-attack", "It lets the opponent do most of the attacking, from %1 on.");
inline constexpr auto missedAttack =
    Reason("missed-attack", "It missed an attack from %1 that keeps the opponent answering.");
inline constexpr auto missedThreat = Reason("missed-threat", "It missed %1, which threatens a forced win.");
inline constexpr auto allowedThreat =
    Reason("allowed-threat", "It allowed %1, which threatens a forced win.");

// Shape.
inline constexpr auto farAway =
    Reason("far-away", "It is too far from the other stones to build or block anything.");
inline constexpr auto leftTwo =
    Reason("left-two", "It left an open two unblocked, which becomes a three at %1.");
inline constexpr auto leftClosedThree =
    Reason("left-closed-three", "It left a closed three unblocked, which becomes a four at %1.");
inline constexpr auto missedShape = Reason("missed-shape", "It missed %1, which builds two lines at once.");
inline constexpr auto allowedShape =
    Reason("allowed-shape", "It let the opponent build two lines at once at %1.");
inline constexpr auto missedDualPurpose =
    Reason("missed-dual-purpose", "It missed %1, which blocks one line and builds another.");
inline constexpr auto allowedDualPurpose =
    Reason("allowed-dual-purpose", "It let the opponent block one line and build another at %1.");
inline constexpr auto lostKeyPoint =
    Reason("lost-key-point", "It let the opponent take the key point %1 first.");
inline constexpr auto fewerLines =
    Reason("fewer-lines", "It soon leaves fewer open twos and closed threes than the better move does.");
inline constexpr auto gaveLines = Reason(
    "gave-lines", "It soon gives the opponent more open twos and closed threes than the better move does.");

inline constexpr std::array all{foul,
                                missedFive,
                                leftFour,
                                leftThree,
                                missedStraightFour,
                                missedFourThree,
                                missedDoubleThreat,
                                missedFours,
                                missedThrees,
                                missedFoulTrap,
                                missedPreparation,
                                allowedFourThree,
                                allowedDoubleThreat,
                                allowedFours,
                                allowedThrees,
                                allowedFoulTrap,
                                allowedPreparation,
                                wrongEnd,
                                wrongBlock,
                                wastedFour,
                                wastedThree,
                                helpfulBlock,
                                lostInitiative,
                                allowedAttack,
                                missedAttack,
                                missedThreat,
                                allowedThreat,
                                farAway,
                                leftTwo,
                                leftClosedThree,
                                missedShape,
                                allowedShape,
                                missedDualPurpose,
                                allowedDualPurpose,
                                lostKeyPoint,
                                fewerLines,
                                gaveLines};

} // namespace sanban::gomoku::finding
