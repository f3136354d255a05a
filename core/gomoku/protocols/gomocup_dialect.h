#pragma once

#include "core/protocol/dialect.h"

namespace sanban::gomoku {

/// Asks another engine under the Gomocup (Piskvork) protocol.
std::unique_ptr<Dialect> gomocupDialect();

} // namespace sanban::gomoku
