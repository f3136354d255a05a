#include "core/othello/protocols/protocols.h"

#include "core/othello/definition.h"
#include "core/othello/protocols/gtp.h"
#include "core/othello/protocols/nboard.h"

namespace sanban::othello {

Protocols protocolsOf(const Definition&) {
    return {{"nboard", "NBoard", Definition::id, true, serveNboard, nboardDialect},
            {"gtp", "GTP", Definition::id, false, serveGtp, gtpDialect}};
}

} // namespace sanban::othello
