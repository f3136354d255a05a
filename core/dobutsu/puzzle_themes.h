#pragma once

#include "core/puzzle/rules.h"

namespace sanban::dobutsu::theme {

inline constexpr PuzzleTheme mate{
    "mate", Reason("theme-mate", "Catch the lion"),
    Reason("task-mate", "%1 to play. Catch the lion as fast as you can."),
    Reason("tip-mate", "See where their lion can run to, and which of your animals can reach it.")};
inline constexpr PuzzleTheme lionTry{
    "try", Reason("theme-try", "Reach the far row"),
    Reason("task-try", "%1 to play. Get your lion safely to the far row."),
    Reason("tip-try", "Look for a square on the far row that they cannot keep guarding.")};
inline constexpr PuzzleTheme saveLion{
    "save-lion", Reason("theme-save-lion", "Save your lion"),
    Reason("task-save-lion", "%1 to play. Only one move keeps your lion safe."),
    Reason("tip-save-lion", "First see how they want to catch your lion.")};
inline constexpr PuzzleTheme winPiece{
    "win-piece", Reason("theme-win-piece", "Win an animal"),
    Reason("task-win-piece", "%1 to play. Win one of their animals."),
    Reason("tip-win-piece", "Look for an animal with no friend to guard it, or attack two at once.")};
inline constexpr PuzzleTheme stopTry{
    "stop-try", Reason("theme-stop-try", "Stop their lion"),
    Reason("task-stop-try", "%1 to play. Keep their lion from the far row."),
    Reason("tip-stop-try", "Their lion cannot go to a square that one of your animals can reach.")};
inline constexpr PuzzleTheme saveDraw{
    "save-draw", Reason("theme-save-draw", "Save the draw"),
    Reason("task-save-draw", "%1 to play. Every move loses but one."),
    Reason("tip-save-draw", "You cannot win this one. For each move, look for their strongest answer.")};
inline constexpr PuzzleTheme drop{"drop", Reason("theme-drop", "Use your hand")};
inline constexpr PuzzleTheme sacrifice{"sacrifice", Reason("theme-sacrifice", "Give an animal away")};

inline constexpr std::array all{mate, lionTry, saveLion, winPiece, stopTry, saveDraw, drop, sacrifice};

} // namespace sanban::dobutsu::theme
