#pragma once

#include "core/game/markup.h"

#include <vector>

class QColor;
class QPainter;

namespace sanban::ui {

class BoardScene;

/// Draws labels, shapes and arrows at the places that the scene gives for their cells. Any that lie off the
/// scene's board are left out.
void paintMarkup(QPainter& painter, const BoardScene& scene, const std::vector<Markup>& markup,
                 const QColor& colour);

} // namespace sanban::ui
