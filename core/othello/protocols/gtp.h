#pragma once

#include "core/protocol/dialect.h"

namespace sanban::othello {

/// Acts as an engine under the Go Text Protocol, until `quit` or the end of the input.
void serveGtp(const Game& game, std::istream& input, std::ostream& output, int threads);
/// Asks another engine under the Go Text Protocol.
std::unique_ptr<Dialect> gtpDialect();

} // namespace sanban::othello
