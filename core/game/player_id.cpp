#include "core/game/player_id.h"

#include "core/game/game.h"
#include "core/search/level.h"

namespace sanban {

PlayerId PlayerId::parse(std::string_view text) {
    if (text == humanPlayer)
        return {};
    if (text == remotePlayer)
        return {Kind::Remote, std::string(text)};
    if (text.starts_with(outsidePrefix))
        return {Kind::Outside, std::string(text.substr(outsidePrefix.size()))};
    return {Kind::BuiltIn, std::string(text), levelOf(text)};
}

std::string PlayerId::text() const {
    if (kind == Kind::Person)
        return std::string(humanPlayer);
    return kind == Kind::Outside ? std::string(outsidePrefix) + name : name;
}

} // namespace sanban
