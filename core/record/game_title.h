#pragma once

#include "core/record/reading.h"

namespace sanban {

/// Keeps a title that only numbers its game, such as `第2局`, as the game's round. If the game has a round
/// already, the title is reported as unread.
void keepAsRound(QStringView title, qsizetype line, Reading& reading);

} // namespace sanban
