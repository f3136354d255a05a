#pragma once

#include "core/protocol/protocol.h"

namespace sanban::gomoku {

struct Definition;

Protocols protocolsOf(const Definition&);

} // namespace sanban::gomoku
