#pragma once

#include "core/dobutsu/notation.h"
#include "core/rules/position.h"

namespace sanban::dobutsu {

namespace reason {
inline constexpr auto check = Reason("check", "The lion is in danger!");
inline constexpr auto noPiece = Reason("no-piece", "First choose one of your animals.");
inline constexpr auto notYours = Reason("not-yours", "That animal is your opponent's.");
inline constexpr auto notInHand = Reason("not-in-hand", "You have no such animal in hand.");
inline constexpr auto outOfReach =
    Reason("out-of-reach", "An animal moves one square, toward one of its dots.");
inline constexpr auto ownPiece = Reason("own-piece", "One of your own animals is there.");
inline constexpr auto dropOnPiece = Reason("drop-on-piece", "An animal from the hand needs an empty square.");
inline constexpr auto noPass = Reason("no-pass", "There is no passing in this game.");
inline constexpr auto lionCount = Reason("lion-count", "Each side needs exactly one lion.");
inline constexpr auto tooMany =
    Reason("too-many", "There are only two of each animal, and a hen counts as a chick.");
} // namespace reason

class Position {
public:
    /// Throws Error if there are pieces that the game does not have. Some may be missing.
    explicit Position(const Board& board = Board::start(), int moveNumber = 1);
    /// Throws Error.
    static Position parse(std::string_view text);
    /// Throws Error unless both lions are there.
    static Position compose(const Diagram& diagram);

    const Board& board() const { return m_board; }
    /// Board::key of every position so far, this one last.
    const std::vector<std::uint64_t>& history() const { return m_history; }

    Side sideToMove() const { return m_board.toMove; }
    Outcome outcome() const { return m_outcome; }
    std::vector<Move> legalMoves() const {
        return m_outcome.isOver() ? std::vector<Move>() : m_board.moves();
    }
    std::optional<Refusal> refusal(Move move) const;
    void play(Move move);
    /// Perft counts as if repetition ended nothing.
    void forgetHistory() { m_history = {m_board.key()}; }

    int moveNumber() const { return m_moveNumber; }
    std::string text() const { return sfenOf(m_board, m_moveNumber); }
    std::string picture() const { return pictureOf(m_board); }
    std::string moveText(Move move) const { return usiOf(m_board, move); }
    std::optional<Move> parseMove(std::string_view text) const { return parseUsi(m_board, text); }
    Diagram diagram() const;
    Notes notes() const;
    static Facts facts() { return {}; }

private:
    void judge();

    Board m_board;
    int m_moveNumber;
    std::vector<std::uint64_t> m_history;
    Outcome m_outcome;
};

static_assert(GamePosition<Position>);

} // namespace sanban::dobutsu
