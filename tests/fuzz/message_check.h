#pragma once

#include <string_view>

namespace sanban {

/// Gives bytes to all that reads from the network: the readers of a guest's message, of a host's, and of an
/// HTTP request. Returns whether one of them took it. Throws std::logic_error if a message changes on being
/// written and read again, or a guest that follows it ends up with another game.
bool checkMessage(std::string_view bytes);

} // namespace sanban
