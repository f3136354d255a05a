#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The little of HTTP that a host needs, by Boost.Beast.
namespace sanban::network::http {

struct Request {
    enum class State : std::uint8_t { Incomplete, Malformed, Complete };

    State state = State::Incomplete;
    bool isGet = false;
    bool isUpgrade = false; ///< To a WebSocket.
    std::string path;       ///< Without the query.
    std::string host;
    std::optional<std::string> origin;
};

/// Reads the header at the start of the bytes that have come so far. One above the limit is malformed.
Request parseRequest(std::string_view bytes, std::uint32_t headerLimit);

/// A whole response, after which the connection closes. Its headers forbid a page to load anything from
/// elsewhere than `host`.
std::string response(unsigned status, std::string_view contentType, std::string_view body,
                     std::string_view host);

} // namespace sanban::network::http
