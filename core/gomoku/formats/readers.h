#pragma once

#include "core/record/cursor.h"
#include "core/record/format.h"

namespace sanban::gomoku {

inline constexpr std::string_view gameId = "gomoku";

Format moveListFormat();
Format piskvorkFormat();
Format playOkFormat();
Format posFormat();
Format renjuNetFormat();
Format renLibFormat();
Format sgfFormat();
Format yixinFormat();

/// The error for a board that is not square, or too small or too large.
RecordError otherBoard(const QString& width, const QString& height);
/// Plays a point that is counted from 0 at the top left, or refuses it if it is off the board.
void playPoint(Cursor& cursor, int size, int column, int row, QStringView spelling);

/// The id of the rule set that some text in lower case names, or nothing. Throws RecordError for a variant.
std::string ruleNamedIn(const QString& text);

struct RuleGuess {
    int size = 15;
    std::string stated; ///< Then there is nothing to guess.
    std::string likeliest = "renju";
    bool foulsMayEnd = false; ///< Whether a foul as the last move may decide the game.
};

/// Reads a game under the likeliest rule set that does not cut it short. Before each call of `read`, the
/// reading is put back as it was, and its record is given the options to try.
void readUnderSomeRule(const RuleGuess& guess, const Game& game, Reading& reading,
                       const std::function<void()>& read);

} // namespace sanban::gomoku
