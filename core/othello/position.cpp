#include "core/othello/position.h"

#include "core/othello/opening_names.h"
#include "core/rules/text.h"

namespace sanban::othello {
namespace {

constexpr Bits blackStart = bitOf(28) | bitOf(35);
constexpr Bits whiteStart = bitOf(27) | bitOf(36);
constexpr Bits centre = blackStart | whiteStart;

Bits withNeighbours(Bits bits) {
    constexpr Bits columnA = 0x0101010101010101;
    bits |= ((bits << 1) & ~columnA) | ((bits & ~columnA) >> 1);
    return bits | bits << 8 | bits >> 8;
}

} // namespace

Position::Position() : m_board{blackStart, whiteStart} {}

Position Position::parse(std::string_view text) {
    const auto stones = StoneText::parse(text, squareCount, '-');
    Position position({}, stones.toMove);
    for (int square = 0; square < squareCount; ++square) {
        if (const auto side = stones.cells[square])
            position.put(square, *side);
    }
    return position;
}

Position Position::compose(const Diagram& diagram) {
    Position position({}, diagram.toMove);
    for (int square = 0; square < squareCount; ++square) {
        if (const Piece piece = diagram.cells[square])
            position.put(square, piece.owner);
    }
    const Bits discs = ~position.m_board.empties();
    if ((discs & centre) != centre)
        throw Error(reason::emptyCentre);
    // Corners count as joined, because handicap games start with discs there.
    constexpr Bits corners = 0x8100000000000081;
    Bits joined = centre;
    for (int pass = 0; pass < squareCount; ++pass)
        joined = withNeighbours(joined) & discs;
    if (const Bits loose = discs & ~joined & ~corners)
        throw Error(reason::looseDisc, moveText(Move::at(std::countr_zero(loose))));
    return position;
}

Outcome Position::outcome() const {
    if (!isOver())
        return {};
    const int lead = m_board.finalLead();
    return lead == 0 ? Outcome::draw(reason::discs)
                     : Outcome::win(lead > 0 ? m_toMove : opponent(m_toMove), reason::discs);
}

std::vector<Move> Position::legalMoves() const {
    std::vector<Move> moves;
    for (Bits rest = m_board.moves(); rest != 0; rest &= rest - 1)
        moves.push_back(Move::at(std::countr_zero(rest)));
    if (moves.empty() && !isOver())
        moves.push_back(Move::pass());
    return moves;
}

std::optional<Refusal> Position::refusal(Move move) const {
    if (move.from != noCell)
        return Refusal{sanban::reason::notAMove};
    if (move.isPass())
        return m_board.moves() == 0 ? std::nullopt : std::optional(Refusal{reason::hasMove});
    if (move.to < 0 || move.to >= squareCount)
        return Refusal{sanban::reason::offBoard};
    if (discAt(move.to))
        return Refusal{reason::occupied};
    if (m_board.flips(move.to) == 0)
        return Refusal{reason::flipsNothing};
    return std::nullopt;
}

void Position::play(Move move) {
    m_board = move.isPass() ? m_board.passed() : m_board.after(move.to);
    m_toMove = opponent(m_toMove);
}

std::string Position::text() const {
    StoneText stones{{}, m_toMove};
    for (int square = 0; square < squareCount; ++square)
        stones.cells.push_back(discAt(square));
    return stones.write('-');
}

std::string Position::picture() const {
    return pictureOfStones(text(), 8, true);
}

std::string Position::moveText(Move move) {
    if (move.isPass())
        return "pass";
    return {static_cast<char>('a' + move.to % 8), static_cast<char>('1' + move.to / 8)};
}

std::optional<Move> Position::parseMove(std::string_view text) {
    const std::string lower = lowerCase(text);
    if (lower == "pass")
        return Move::pass();
    if (lower.size() != 2 || lower[0] < 'a' || lower[0] > 'h' || lower[1] < '1' || lower[1] > '8')
        return std::nullopt;
    return Move::at((lower[1] - '1') * 8 + lower[0] - 'a');
}

Diagram Position::diagram() const {
    Diagram diagram{8, 8, std::vector<Piece>(squareCount), m_toMove};
    for (int square = 0; square < squareCount; ++square) {
        if (const auto side = discAt(square))
            diagram.cells[square] = Piece::one(*side);
    }
    return diagram;
}

Notes Position::notes() const {
    return {.score = score(), .openingName = openingNameOf(*this)};
}

Facts Position::facts() const {
    const auto [black, white] = score();
    return {{"score", std::vector{black, white}}};
}

std::optional<Side> Position::discAt(int square) const {
    for (const Side side : bothSides) {
        if ((discsOf(side) & bitOf(square)) != 0)
            return side;
    }
    return std::nullopt;
}

std::array<int, 2> Position::score() const {
    if (!isOver())
        return {std::popcount(discsOf(Side::First)), std::popcount(discsOf(Side::Second))};
    const int blackLead = m_toMove == Side::First ? m_board.finalLead() : -m_board.finalLead();
    return {(squareCount + blackLead) / 2, (squareCount - blackLead) / 2};
}

} // namespace sanban::othello
