#pragma once

#include "core/game/named_opening.h"

namespace sanban {

/// The named openings of every game that has any.
NamedOpenings makeNamedOpenings();

} // namespace sanban
