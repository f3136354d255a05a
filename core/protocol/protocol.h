#pragma once

#include "core/game/game.h"

#include <iosfwd>

namespace sanban {

class Dialect;

/// A way in which programs talk to an engine. Sanban speaks each from both ends.
struct Protocol {
    std::string_view id;
    const char* name;
    std::string_view game;
    bool analyses;
    /// Acts as the engine, until told to stop or the input ends.
    void (*serve)(const Game& game, std::istream& input, std::ostream& output, int threads);
    std::unique_ptr<Dialect> (*createDialect)();
};

/// Each game gives its own through `protocolsOf(Definition)`, with its usual one first.
using Protocols = std::vector<Protocol>;

/// Null if there is none with that id.
const Protocol* findProtocol(const Protocols& protocols, std::string_view id);

} // namespace sanban
