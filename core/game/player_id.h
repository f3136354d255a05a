#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace sanban {

/// Who holds a seat, parsed from the text that records, settings and the command line use.
struct PlayerId {
    enum class Kind : std::uint8_t {
        Person,  ///< At this computer: `human`.
        BuiltIn, ///< One of Game::computerPlayers, such as `level3`.
        Outside, ///< One of the user's own engines: `engine:NAME`.
        Remote,  ///< Whoever plays from another computer: `remote`.
    };

    Kind kind = Kind::Person;
    std::string name;         ///< The built-in player's id, or the outside engine's name.
    std::optional<int> level; ///< Only for a built-in level.

    static PlayerId parse(std::string_view text);
    std::string text() const;

    bool isComputer() const { return kind == Kind::BuiltIn || kind == Kind::Outside; }
};

} // namespace sanban
