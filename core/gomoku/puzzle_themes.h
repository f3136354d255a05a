#pragma once

#include "core/puzzle/rules.h"

namespace sanban::gomoku::theme {

inline constexpr PuzzleTheme five{
    "five", Reason("theme-five", "Make five"), Reason("task-five", "%1 to play. Make five in a row."),
    Reason("tip-five", "Look for four of your stones in one line. There may be a gap between them.")};
inline constexpr PuzzleTheme block{
    "block", Reason("theme-block", "Block the four"),
    Reason("task-block", "%1 to play. Stop them from making five."),
    Reason("tip-block", "Look for four of their stones in one line. There may be a gap between them.")};
inline constexpr PuzzleTheme openFour{
    "open-four", Reason("theme-open-four", "Unstoppable four"),
    Reason("task-open-four", "%1 to play. Threaten five in two places at once."),
    Reason("tip-open-four", "They can block only one place. Which four leaves you two?")};
inline constexpr PuzzleTheme fourThree{
    "four-three", Reason("theme-four-three", "Four-three"),
    Reason("task-four-three", "%1 to play. Win with a four and a three at once."),
    Reason("tip-four-three", "Look for a point where two of your lines cross.")};
inline constexpr PuzzleTheme fours{
    "fours", Reason("theme-fours", "Win by fours"),
    Reason("task-fours", "%1 to play. Win by making a four with every move."),
    Reason("tip-fours", "Each four forces their answer. Start with the one that builds another line.")};
inline constexpr PuzzleTheme defence{
    "defence", Reason("theme-defence", "Only defence"),
    Reason("task-defence", "%1 to play. Only one move stops their attack."),
    Reason("tip-defence", "First find how they would win if it were their turn.")};
inline constexpr PuzzleTheme foulTrap{
    "foul-trap", Reason("theme-foul-trap", "Foul trap"),
    Reason("task-foul-trap", "%1 to play. Win with a four that they are not allowed to block."),
    Reason("tip-foul-trap",
           "Look for a point that is forbidden to Black, or that their blocks will make so.")};
inline constexpr PuzzleTheme threes{
    "threes", Reason("theme-threes", "Win by threes"),
    Reason("task-threes", "%1 to play. Win by making a three or a four with every move."),
    Reason("tip-threes", "Fours alone are not enough. Look for a threat that also builds another line.")};

inline constexpr std::array all{five, block, openFour, fourThree, fours, defence, foulTrap, threes};

} // namespace sanban::gomoku::theme
