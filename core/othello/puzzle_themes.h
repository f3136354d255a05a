#pragma once

#include "core/puzzle/rules.h"

namespace sanban::othello::theme {

inline constexpr PuzzleTheme takeCorner{
    "take-corner", Reason("theme-take-corner", "Take the corner"),
    Reason("task-take-corner", "%1 to play. Find the disc that can never be turned over."),
    Reason("tip-take-corner", "Look at the four corners. Can you reach one?")};
inline constexpr PuzzleTheme keepCorner{
    "keep-corner", Reason("theme-keep-corner", "Guard the corners"),
    Reason("task-keep-corner", "%1 to play. Only one move keeps them out of the corners."),
    Reason("tip-keep-corner", "After each move, check whether they could reach a corner.")};
inline constexpr PuzzleTheme winCorner{
    "win-corner", Reason("theme-win-corner", "Win a corner"),
    Reason("task-win-corner", "%1 to play. Get a corner in two moves, whatever they do."),
    Reason("tip-win-corner", "Find their disc next to a corner. You need one of yours on the same line.")};
inline constexpr PuzzleTheme wedge{
    "wedge", Reason("theme-wedge", "Wedge"),
    Reason("task-wedge", "%1 to play. Find the strong move on an edge."),
    Reason("tip-wedge", "A disc between two of theirs on an edge cannot be turned back.")};
inline constexpr PuzzleTheme quietMove{
    "quiet-move", Reason("theme-quiet-move", "Quiet move"),
    Reason("task-quiet-move", "%1 to play. Find the quiet move that leaves them little to do."),
    Reason("tip-quiet-move", "Turn only discs on the inside, which have no empty squares beside them.")};
inline constexpr PuzzleTheme win{
    "win", Reason("theme-win-ending", "Win the ending"),
    Reason("task-win-ending", "%1 to play. Finish with more discs than they have."),
    Reason("tip-win-ending", "Count to the end. Try to get the last move in each empty space.")};
inline constexpr PuzzleTheme bestEnding{
    "best-ending", Reason("theme-best-ending", "Best ending"),
    Reason("task-best-ending", "%1 to play. Finish with as many discs as you can."),
    Reason("tip-best-ending", "Count the discs that will stay yours, not the ones that you turn now.")};
inline constexpr PuzzleTheme pass{"pass", Reason("theme-pass", "Make them pass")};
inline constexpr PuzzleTheme sacrifice{"sacrifice", Reason("theme-corner-sacrifice", "Give up a corner")};

inline constexpr std::array all{takeCorner, keepCorner, winCorner, wedge,    quietMove,
                                win,        bestEnding, pass,      sacrifice};

} // namespace sanban::othello::theme
