#pragma once

#include "core/rules/side.h"

#include <optional>
#include <string>
#include <vector>

namespace sanban {

std::vector<std::string_view> splitWords(std::string_view text);

/// The value of `text` if all of it is a whole number.
std::optional<int> parseNumber(std::string_view text);

/// ASCII only, whatever the locale.
std::string lowerCase(std::string_view text);

/// A board of stones as position lines write it: `X`, `O` or `empty` for each cell, then the side to move.
struct StoneText {
    std::vector<std::optional<Side>> cells;
    Side toMove = Side::First;

    /// Also takes `*` for `X`, and no space before the side. Throws Error.
    static StoneText parse(std::string_view text, int cellCount, char empty);
    std::string write(char empty) const;
};

/// A square board for a terminal, from its position text. Columns are lettered and rows numbered.
std::string pictureOfStones(std::string_view text, int size, bool firstRowIsOne);

} // namespace sanban
