#pragma once

#include "core/record/monitor.h"
#include "ui/diagram/diagram_request.h"
#include "ui/diagram/drawing.h"

namespace sanban::ui {

/// The whole record as a magazine would print it: a heading, the main line with its comments and figures, and
/// each variation after the move that it replaces. Throws RecordError if it is cancelled or far too long.
std::vector<Drawing> annotatedGame(const DiagramRequest& request, const Monitor& monitor = {});

} // namespace sanban::ui
