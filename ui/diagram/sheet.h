#pragma once

#include "ui/diagram/diagram_request.h"
#include "ui/diagram/drawing.h"

namespace sanban::ui {

/// One diagram, 120 mm wide, with the players above it and its caption, notes and list of moves below.
/// Throws RecordError if the line lacks a move that is asked for, or the list would be too long.
Drawing diagramSheet(const DiagramRequest& request);

} // namespace sanban::ui
