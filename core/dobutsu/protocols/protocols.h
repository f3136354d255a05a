#pragma once

#include "core/protocol/protocol.h"

namespace sanban::dobutsu {

struct Definition;

Protocols protocolsOf(const Definition&);

} // namespace sanban::dobutsu
