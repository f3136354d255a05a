#pragma once

#include "core/dobutsu/board.h"

#include <QtGlobal>

class QPainter;

namespace sanban::dobutsu {

/// Paints an animal, upright and centred on the origin, within about 60 units.
void paintAnimal(QPainter& painter, Kind kind);
/// A tearful lion under a net, which has fallen on it when `fallen` reaches 1.
void paintCaughtLion(QPainter& painter, qreal fallen);
/// About 36 units wide, standing on the origin.
void paintCrown(QPainter& painter);

} // namespace sanban::dobutsu
