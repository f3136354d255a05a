#pragma once

#include "core/dobutsu/board.h"

// What a teacher would point out on one board.

namespace sanban::dobutsu {

/// What catching an animal gains. A hen is only a chick once it is caught, and the lion is beyond counting.
constexpr int worthOf(Kind kind) {
    return kind == Lion ? 0 : kind == Elephant || kind == Giraffe ? 3 : 1;
}

/// The worth of a side's animals, on the board and in hand.
int materialOf(const Board& board, Side side);

/// The squares of a side's animals.
std::vector<int> animalsOf(const Board& board, Side side);

/// The squares of the other side's animals that the animal on this square attacks.
std::vector<int> targetsOf(const Board& board, int square);

/// Whether an animal stands on the square, attacked and with no guard.
bool isLoose(const Board& board, int square);

bool isInCheck(const Board& board, Side side);

/// The moves after which the side to move loses neither an animal for nothing nor the game, as far as the
/// next few moves show.
std::vector<Move> safeMoves(const Board& board);

/// Zugzwang: nothing threatens the side to move, but it must move and no move is safe.
bool isZugzwang(const Board& board);

/// The squares to which a side's lion could step without being caught.
std::vector<int> lionRoom(const Board& board, Side side);

/// How many rows a side's lion stands ahead of its own back row.
int lionAdvance(const Board& board, Side side);

} // namespace sanban::dobutsu
