#pragma once

#include "core/protocol/dialect.h"

namespace sanban::dobutsu {

/// Acts as an engine under the Universal Shogi Interface, until `quit` or the end of the input.
void serveUsi(const Game& game, std::istream& input, std::ostream& output, int threads);
/// Asks another engine under the Universal Shogi Interface.
std::unique_ptr<Dialect> usiDialect();

} // namespace sanban::dobutsu
