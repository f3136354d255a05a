#pragma once

#include "ui/characters/sketch.h"

// The parts of a face that change with its mood, shared by all the portraits.
namespace sanban::ui::art {

struct Eyes {
    qreal y = 2;
    qreal apart = 13; ///< From the middle of the face to the middle of an eye.
    qreal size = 4.4;
    QRgb lineColour = ink; ///< Of closed eyes and of brows, which must be light on dark fur.
};

/// Round and friendly. They cry in defeat.
void paintEyes(Sketch& sketch, Mood mood, const Eyes& eyes = {});
/// Narrow and keen, with a coloured iris. They close in defeat.
void paintKeenEyes(Sketch& sketch, Mood mood, const Eyes& eyes, QRgb iris);
void paintCheeks(Sketch& sketch, qreal y, qreal apart);
void paintMouth(Sketch& sketch, Mood mood, qreal y, qreal halfWidth = 6);
/// A nose at `y`, and an animal's split lip under it.
void paintSnout(Sketch& sketch, Mood mood, qreal y, QRgb nose = ink, qreal noseWidth = 3.6);
/// Beside the head: a thought bubble, sparkles or a drop of sweat, which show the mood even at a small size.
void paintMoodSign(Sketch& sketch, Mood mood);

} // namespace sanban::ui::art
