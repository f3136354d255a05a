#pragma once

#include "ui/characters/sketch.h"

#include <span>

// The drawings behind paintFace. Nothing outside this folder needs them.
namespace sanban::ui::art {

struct Portrait {
    const char* id;
    QRgb backdrop;
    QRgb shoulders;
    /// Paints the head and what it wears, within about 46 units of the origin.
    void (*paintHead)(Sketch& sketch, Mood mood);
};

/// Levels 1 to 6, and the robot.
std::span<const Portrait> gentleOpponents();
/// Levels 7 to 10.
std::span<const Portrait> strongOpponents();
std::span<const Portrait> profilePortraits();

} // namespace sanban::ui::art
