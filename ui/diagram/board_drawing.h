#pragma once

#include "ui/diagram/drawing.h"
#include "ui/diagram/figure.h"

namespace sanban::ui {

/// A figure's board with its coordinates, hands, numbers and marks, as large as fits in `room`. It is made of
/// flat colours, which print cleanly. Without colour it has only black, white and one light grey.
Drawing boardDrawing(const Figure& figure, const PrintStyle& style, bool inColour, QSizeF room);

} // namespace sanban::ui
