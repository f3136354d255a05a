#include "core/protocol/protocol.h"

#include <algorithm>

namespace sanban {

const Protocol* findProtocol(const Protocols& protocols, std::string_view id) {
    const auto found = std::ranges::find(protocols, id, &Protocol::id);
    return found == protocols.end() ? nullptr : &*found;
}

} // namespace sanban
