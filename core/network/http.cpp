#include "core/network/http.h"

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include <sstream>

namespace sanban::network::http {

namespace beast = boost::beast;
using Field = beast::http::field;

Request parseRequest(std::string_view bytes, std::uint32_t headerLimit) {
    beast::http::request_parser<beast::http::empty_body> parser;
    parser.header_limit(headerLimit);
    beast::error_code error;
    parser.put(boost::asio::buffer(bytes.data(), bytes.size()), error);
    if (error == beast::http::error::need_more && bytes.size() < headerLimit)
        return {};
    if (error || !parser.is_header_done())
        return {Request::State::Malformed};

    const auto& header = parser.get();
    const std::string target(header.target());
    return {Request::State::Complete,
            header.method() == beast::http::verb::get,
            beast::websocket::is_upgrade(header),
            target.substr(0, target.find('?')),
            std::string(header[Field::host]),
            header.count(Field::origin) > 0 ? std::optional(std::string(header[Field::origin]))
                                            : std::nullopt};
}

std::string response(unsigned status, std::string_view contentType, std::string_view body,
                     std::string_view host) {
    beast::http::response<beast::http::string_body> answer;
    answer.result(status);
    answer.keep_alive(false);
    answer.set(Field::content_type, std::string(contentType));
    answer.set(Field::cache_control, "no-store");
    // Older Safaris do not count a WebSocket as 'self'.
    answer.set(
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; frame-ancestors 'none'; "
        "connect-src 'self' ws://" +
            std::string(host));
    // The page's address holds the secret.
    answer.set("Referrer-Policy", "no-referrer");
    answer.set("X-Content-Type-Options", "nosniff");
    answer.body() = body;
    answer.prepare_payload();
    std::ostringstream text;
    text << answer;
    return text.str();
}

} // namespace sanban::network::http
