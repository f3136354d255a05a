#include "core/storage/history_entry.h"

#include <algorithm>

namespace sanban {
namespace {

// The columns, the rows and then each cell take one letter, counted from this one.
constexpr char zero = '0';
constexpr int counts = 3;

} // namespace

void HistoryEntry::setDiagram(const Diagram& diagram) {
    board = {static_cast<char>(zero + diagram.columns), static_cast<char>(zero + diagram.rows)};
    for (const Piece piece : diagram.cells)
        board += static_cast<char>(zero + (2 * piece.kind + indexOf(piece.owner)) * counts +
                                   std::min(piece.count, counts - 1));
}

Diagram HistoryEntry::diagram() const {
    if (board.size() < 2)
        return {};
    Diagram diagram{board[0] - zero, board[1] - zero};
    for (const char letter : board.substr(2)) {
        const int value = std::max(0, letter - zero);
        diagram.cells.push_back({value / counts / 2, bothSides[value / counts % 2], value % counts});
    }
    return diagram;
}

} // namespace sanban
