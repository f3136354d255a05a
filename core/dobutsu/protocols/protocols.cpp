#include "core/dobutsu/protocols/protocols.h"

#include "core/dobutsu/definition.h"
#include "core/dobutsu/protocols/usi.h"

namespace sanban::dobutsu {

Protocols protocolsOf(const Definition&) {
    return {{"usi", "USI", Definition::id, true, serveUsi, usiDialect}};
}

} // namespace sanban::dobutsu
