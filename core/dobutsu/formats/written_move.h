#pragma once

#include "core/dobutsu/notation.h"

#include <QString>

namespace sanban::dobutsu {

/// By Kind.
inline constexpr std::array<QStringView, kindCount> animalNames{u"ひよこ", u"ぞう", u"きりん", u"ライオン",
                                                                u"にわとり"};
inline constexpr QStringView numerals = u"一二三四五六七八九";

/// Takes an animal's name, its initial or its shogi counterpart off the front of a text.
std::optional<Kind> takeAnimal(QStringView& text);
/// The side that ▲, △ or one of their variants stands for.
std::optional<Side> sideOfMark(QChar mark);

/// A move as people write it, with its destination and its animal: `▲B2ひよこ`, `▲B2 Chick`, `△同ぞう右` or
/// `２二ひよこ(23)`.
struct WrittenMove {
    /// From 0 at the top left. It may lie off the board.
    struct Square {
        int column = 0;
        int row = 0;

        bool isOnBoard() const { return column >= 0 && column < columns && row >= 0 && row < rows; }
        int index() const { return row * columns + column; }
    };

    std::optional<Side> side;
    std::optional<Square> to; ///< Nothing for 同, the last move's destination.
    std::optional<Square> from;
    Kind kind = Chick;
    bool isDrop = false;
    std::optional<bool> promotes; ///< If it says.
    std::vector<Qualifier> qualifiers;
    bool isDistinctive = false; ///< No text of another kind is likely to look so.
    qsizetype length = 0;       ///< Of the text that it was read from.

    /// Reads the move at the front of a text whose letters have been narrowed.
    static std::optional<WrittenMove> parse(QStringView text);
    /// Whether a text opens with a square or 同, as a move does, whatever follows.
    static bool seemsToStart(QStringView text);

    /// What it can mean, which is two moves where it does not say which of two animals moves. A single one
    /// may still be illegal. `previous` is the last move's destination, or noCell. Throws RecordError or
    /// Error.
    std::vector<Move> meanings(const Board& board, int previous) const;
};

enum class Notation : std::uint8_t {
    Kif, ///< `２二ひよこ(23)`
    Ki2, ///< `▲２二ひよこ`
    Own  ///< `▲B2ひよこ`
};

QString writtenText(const Board& board, Move move, int previous, Notation notation);

} // namespace sanban::dobutsu
