#pragma once

#include "core/record/cursor.h"
#include "core/record/format.h"
#include "core/record/move_numbers.h"

/// Plain lists of points such as `f5d6c3`, however they are spaced and numbered, and position lines.
namespace sanban::moveList {

struct Token {
    enum class Kind : std::uint8_t {
        Point,
        Pass,
        Dashes, ///< `--`, which is a pass except where it fills a turn that had no move.
        Colour, ///< `black` or `white`: a label, or a player's choice of colour.
        Word,   ///< Unknown. It is a remark before or after the moves, and a mistake among them.
        Remark, ///< Marked as one, by brackets or otherwise.
        Result, ///< Such as `1-0` or `47-17`.
        Summary ///< Such as `まで12手で白勝ち`.
    };

    Kind kind = Kind::Word;
    QStringView text;
    std::string move; ///< In lower case, for the first three kinds.
    int number = 0;   ///< The move number just before it, if it has one.

    bool isMove() const { return !move.empty(); }
};

/// One line of text, which must outlive it. Move numbers and punctuation leave no token.
struct Line {
    std::vector<Token> tokens;
    std::string board;        ///< Of a position line, with `x`, `o`, and `-` or `.`.
    int points = 0;           ///< How many of the tokens are points.
    int firstNumber = 0;      ///< The number before the first move, if it has one.
    bool hasScores = false;   ///< After its board, as in OBF.
    bool isBracketed = false; ///< It has points, and all of them stand in brackets.

    /// `findsAsides` is false for the text within brackets.
    explicit Line(QStringView text, bool findsAsides = true);

    /// Words, perhaps with a point or two among them.
    bool isTitle() const;
    bool isPlay() const;
    /// The first unknown word, or nothing.
    QStringView firstWord() const;
};

/// Plays the lines of one game.
class Player {
public:
    /// `dashesPass` is false where `--` only fills a turn that had no move.
    Player(Cursor& cursor, Reading& reading, bool dashesPass = true)
        : m_cursor(cursor), m_reading(reading), m_dashesPass(dashesPass) {}

    /// Throws RecordError or Error.
    void play(const Line& line, qsizetype lineNumber);
    /// Where turns can go by with no move: whether the player who began now has the second colour.
    bool haveSwapped() const { return m_haveSwapped; }
    /// The last result that was given in figures, or nothing. The caller knows whether that ends a game.
    const QString& score() const { return m_score; }
    /// The result that was given in words.
    const std::optional<Step>& result() const { return m_result; }

private:
    void takeTurn(const Token& token, qsizetype lineNumber);
    void readSummary(QStringView text, qsizetype lineNumber);

    Cursor& m_cursor;
    Reading& m_reading;
    bool m_dashesPass;
    Numbering m_numbering;
    int m_number = 0; ///< A move number that waits for its move.
    int m_emptyTurns = 0;
    bool m_haveSwapped = false;
    QString m_score;
    std::optional<Step> m_result;
};

/// The result that ends a text, as `1-0` or as points, with the first side's share first.
std::optional<Step> resultIn(QStringView text);

/// What the top of a text shows of its first game.
struct Opening {
    QString title; ///< In lower case.
    std::string board;
    std::vector<std::string> points;
    /// After how many points a colour is first named among the moves, or 0.
    std::size_t pointsBeforeColour = 0;

    explicit Opening(QStringView text);
};

/// What differs between the games' lists.
struct Style {
    char empty = '.'; ///< The game's letter for an empty cell.
    bool dashesPass = true;
    /// Whether a title holds only what the reader has made use of, such as the game's name.
    bool (*understandsTitle)(const QString& lowerCaseTitle) = nullptr;
};

/// Splits a text into games, by replaying it from `start`. A line continues a game unless that game is over,
/// or the line does better from the start, or it follows a title and is legal from the start. With no title,
/// a line of fewer than `shortest` points always continues, and so does any line whose numbers go on counting
/// the moves. Where the start of a game is only a guess, the games on both sides of it get a warning.
Games split(const Source& source, const State& start, int shortest, SpanReader readGame);

/// Replays one of those games, under the options of the reading's record. Throws RecordError or Error.
void read(QStringView text, qsizetype firstLine, const Game& game, const Style& style, Reading& reading);

} // namespace sanban::moveList
