#pragma once

#include <optional>
#include <string_view>

namespace sanban {

inline constexpr int noCell = -1;

/// How every game that has passes writes one. Shared code relies on it to recognise a pass in a record.
inline constexpr std::string_view passText = "pass";

/// A move of any game, as the hand makes it: from a cell, or from nowhere, to a cell. See Diagram for cells.
struct Move {
    int from = noCell;
    int to = noCell;

    static constexpr Move pass() { return {}; }
    static constexpr Move at(int cell) { return {noCell, cell}; }
    /// What an opening rule asks in words, such as whether to swap. The numbers are the game's own, from 0.
    static constexpr Move answer(int number) { return {noCell - 1 - number, noCell}; }

    constexpr bool isPass() const { return *this == pass(); }
    constexpr bool hasCell() const { return to != noCell; }
    constexpr std::optional<int> answerNumber() const {
        return from < noCell && !hasCell() ? std::optional(noCell - 1 - from) : std::nullopt;
    }
    constexpr bool operator==(const Move&) const = default;
};

} // namespace sanban
