#pragma once

#include "core/protocol/dialect.h"

namespace sanban::othello {

/// Acts as an engine under the NBoard protocol, until `quit` or the end of the input.
void serveNboard(const Game& game, std::istream& input, std::ostream& output, int threads);
/// Asks another engine under the NBoard protocol.
std::unique_ptr<Dialect> nboardDialect();

} // namespace sanban::othello
