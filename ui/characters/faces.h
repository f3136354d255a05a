#pragma once

#include "ui/characters/mood.h"

#include <QIcon>

namespace sanban::ui {

/// Paints a round portrait, as large as fits and centred in `place`. The ids are in characters.h. An id that
/// is unknown, such as one stored by a later version, gets a plain silhouette.
void paintFace(QPainter& painter, const QRectF& place, const QString& face, Mood mood = Mood::Calm);

/// The same for a button or a list, sharp at any size.
QIcon faceIcon(const QString& face, Mood mood = Mood::Calm);

} // namespace sanban::ui
