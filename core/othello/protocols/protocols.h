#pragma once

#include "core/protocol/protocol.h"

namespace sanban::othello {

struct Definition;

Protocols protocolsOf(const Definition&);

} // namespace sanban::othello
