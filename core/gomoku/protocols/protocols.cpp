#include "core/gomoku/protocols/protocols.h"

#include "core/gomoku/definition.h"
#include "core/gomoku/protocols/gomocup_dialect.h"
#include "core/gomoku/protocols/gomocup_server.h"

namespace sanban::gomoku {

Protocols protocolsOf(const Definition&) {
    const auto serve = [](const Game& /*game*/, std::istream& input, std::ostream& output, int threads) {
        serveGomocup(input, output, threads);
    };
    return {{"gomocup", "Gomocup", Definition::id, true, serve, gomocupDialect}};
}

} // namespace sanban::gomoku
