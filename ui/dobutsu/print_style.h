#pragma once

#include "ui/board/print_style.h"

namespace sanban::dobutsu {

/// In colour the tiles show their animals. In black and white they show, as a shogi diagram does, the first
/// letter of each name. `animalNames` are by kind.
ui::PrintStyle printStyleWith(const QStringList& animalNames);

} // namespace sanban::dobutsu
