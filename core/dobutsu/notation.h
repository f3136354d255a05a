#pragma once

#include "core/dobutsu/board.h"

#include <string>

namespace sanban::dobutsu {

/// Reads SFEN, with our letters or shogi's (K, R, B, P). Returns the board and its move number. Throws Error.
std::pair<Board, int> parseSfen(std::string_view text);
std::string sfenOf(const Board& board, int moveNumber);

/// Reads a USI move. The `+` of a promotion may be left out, as there is no choice, but not put on another
/// move.
std::optional<Move> parseUsi(const Board& board, std::string_view text);
std::string usiOf(const Board& board, Move move);

/// The word that tells which of two animals of a kind moves, as its owner sees the board.
enum class Qualifier : std::uint8_t { Forward, Back, Sideways, Right, Left, Straight };

/// The moves by which animals of one kind on the board can get to a square.
std::vector<Move> movesTo(const Board& board, Kind kind, int square);
/// Whether a qualifier fits one of those moves. Right and left compare its origin with the others'.
bool describes(Qualifier qualifier, const Board& board, Move move, const std::vector<Move>& rivals);
/// What a legal move's destination and animal need beside them to name it, if anything.
std::optional<Qualifier> qualifierOf(const Board& board, Move move);

/// The board for a terminal, with USI coordinates. Sente's letters are capitals.
std::string pictureOf(const Board& board);

} // namespace sanban::dobutsu
