#pragma once

#include "core/protocol/dialect.h"

namespace sanban {

struct EngineTrial {
    QString protocol; ///< The id of the one that the program answered in.
    Dialect::Identity identity;
};

/// Finds the protocol that a program speaks, by starting it once for each and greeting it. The profile's own
/// protocol comes first, and gets twice the patience, as a program may be slow to load the first time. This
/// blocks, and leaves no process behind. Throws std::runtime_error with a translated message.
EngineTrial tryEngine(Protocols protocols, const EngineProfile& profile, const StopFlag& stop,
                      std::chrono::milliseconds patience = std::chrono::seconds(3));

} // namespace sanban
