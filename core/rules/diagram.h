#pragma once

#include "core/rules/turn.h"

#include <optional>
#include <vector>

namespace sanban {

/// What lies in a cell. Kinds are the game's own, from 0. Only a cell of a hand counts more than one.
struct Piece {
    int kind = 0;
    Side owner = Side::First;
    int count = 0;

    static constexpr Piece one(Side owner, int kind = 0) { return {kind, owner, 1}; }

    constexpr explicit operator bool() const { return count > 0; }
    constexpr bool operator==(const Piece&) const = default;
};

/// Pieces on a board, with no rules attached: what a scene draws and the editor changes.
/// Cells run row by row from the top left. Any beyond the board are the players' hands.
struct Diagram {
    int columns = 0;
    int rows = 0;
    std::vector<Piece> cells;
    Side toMove = Side::First;

    int boardCells() const { return columns * rows; }
    int cellCount() const { return static_cast<int>(cells.size()); }
    bool isHand(int cell) const { return cell >= boardCells(); }
    int piecesOf(Side side) const {
        int count = 0;
        for (const Piece piece : cells)
            count += piece.owner == side ? piece.count : 0;
        return count;
    }
    bool operator==(const Diagram&) const = default;
};

struct Mark {
    int cell = 0;
    Reason reason;
};

/// A row of pieces that its owner threatens to win with.
struct Threat {
    Side owner = Side::First;
    Reason name;
    std::vector<int> cells; ///< Of its pieces, in rising order.
    bool winsNextMove = false;

    bool operator==(const Threat&) const = default;
};

/// What the rules have to say about a position, beyond its pieces.
struct Notes {
    std::vector<Mark> forbidden;             ///< Fouls of the side to move.
    std::vector<Mark> endangered;            ///< Pieces whose loss would end the game.
    std::vector<int> decisive;               ///< The cells that ended the game.
    std::vector<Reason> remarks;             ///< What the last move made.
    std::optional<std::array<int, 2>> score; ///< In games won on points.
    std::optional<Prompt> prompt;
    std::optional<Reason> openingName;
    std::vector<Threat> threats; ///< Of both sides, for as long as they stand.
};

} // namespace sanban
