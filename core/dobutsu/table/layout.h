#pragma once

#include "core/dobutsu/board.h"

#include <bit>

namespace sanban::dobutsu {

/// Where a piece is, in six bits: row, column, owner and promotion. The fourth column is the hand.
namespace place {
inline constexpr unsigned square = 15;
inline constexpr unsigned theirs = 16;
inline constexpr unsigned hen = 32;
inline constexpr unsigned count = 64;
inline constexpr unsigned hand = 3;
inline constexpr unsigned rowStep = 4;

constexpr bool isInHand(unsigned place) {
    return (place & hand) == hand;
}

/// Its square as a member of a set.
constexpr unsigned bit(unsigned place) {
    return 1U << (place & square);
}
} // namespace place

inline constexpr unsigned allSquares = 0x7777;
inline constexpr unsigned farRow = 0x0007;

/// The eight pieces. Each of the last three is followed by its twin.
enum PieceNumber : std::uint8_t { OwnLion, TheirLion, Elephants, Giraffes = 4, Chicks = 6, PieceCount = 8 };
inline constexpr std::array kindOfPair{Lion, Elephant, Giraffe, Chick};

/// Four bitboards packed in one word, so that one OR adds a piece to all of them: each side's pieces, and the
/// squares that each side attacks.
struct Bitboards {
    std::uint64_t sets = 0;

    constexpr unsigned own() const { return sets & allSquares; }
    constexpr unsigned theirs() const { return sets >> 16 & allSquares; }
    constexpr unsigned ownReach() const { return sets >> 32 & allSquares; }
    constexpr unsigned theirReach() const { return sets >> 48; }
    constexpr unsigned empty() const { return allSquares & ~(own() | theirs()); }
};

/// What one piece adds to the bitboards, indexed by half its number and by its place.
inline constexpr auto pieceBitboards = [] {
    std::array<std::array<Bitboards, place::count>, kindOfPair.size()> bitboards{};
    for (std::size_t pair = 0; pair < kindOfPair.size(); ++pair) {
        for (int from = 0; from < place::count; ++from) {
            if (place::isInHand(from))
                continue;
            const bool isTheirs = (from & place::theirs) != 0;
            std::uint64_t sets = place::bit(from);
            for (int to = 0; to <= place::square; ++to) {
                const int up = from / 4 % 4 - to / 4;
                if (!place::isInHand(to) && steps((from & place::hen) != 0 ? Hen : kindOfPair[pair],
                                                  to % 4 - from % 4, isTheirs ? -up : up))
                    sets |= std::uint64_t{1} << (32 + to);
            }
            bitboards[pair][from].sets = isTheirs ? sets << 16 : sets;
        }
    }
    return bitboards;
}();

constexpr Bitboards bitboardsOf(int piece, unsigned place) {
    return pieceBitboards[piece >> 1][place];
}

/// A position with all eight pieces, a byte for each, turned so that the side to move plays up the board.
class Layout {
public:
    constexpr Layout() = default;

    /// None if a piece is missing.
    static std::optional<Layout> of(const Board& board);
    /// With sente to move.
    Board board() const;

    constexpr unsigned operator[](int piece) const { return m_places >> 8 * piece & 0xff; }

    constexpr Layout with(int piece, unsigned place) const {
        return Layout(m_places ^ std::uint64_t{(*this)[piece] ^ place} << 8 * piece);
    }

    /// The same pieces with the other side to move.
    constexpr Layout turned() const {
        const std::uint64_t places = m_places ^ eachPiece * (place::theirs | 3 * place::rowStep);
        return Layout((places >> 16 << 16) | (places >> 8 & 0xff) | (places & 0xff) << 8);
    }

    /// Left and right exchanged.
    constexpr Layout mirrored() const { return Layout(m_places ^ (~m_places & eachPiece) << 1); }

    constexpr Bitboards bitboards() const {
        const auto pair = [this](int piece) {
            return bitboardsOf(piece, (*this)[piece]).sets | bitboardsOf(piece, (*this)[piece + 1]).sets;
        };
        return {pair(OwnLion) | pair(Elephants) | pair(Giraffes) | pair(Chicks)};
    }

    /// The piece on a square, which must hold one.
    constexpr int pieceOn(unsigned square) const {
        const std::uint64_t differences = (m_places ^ eachPiece * square) & eachPiece * place::square;
        return std::countr_zero(~(differences + eachPiece * place::square) & eachPiece * 16) / 8;
    }

    /// How many pieces the side to move has, less one for its lion.
    constexpr int ownCount() const {
        return static_cast<int>((~m_places >> 4 & eachPiece) * eachPiece >> 56) - 1;
    }

    /// Bit 8 n is set if piece n belongs to the side to move and is on the board.
    constexpr std::uint64_t ownOnBoard() const { return ~(m_places >> 4) & ~inHand() & eachPiece; }
    /// Likewise for those in its hand. Of twins, only the first counts.
    constexpr std::uint64_t ownInHand() const {
        const std::uint64_t held = ~(m_places >> 4) & inHand() & eachPiece;
        return held & ~((held & 0x0001'0001'0001'0000) << 8);
    }

    constexpr bool operator==(const Layout&) const = default;

private:
    static constexpr std::uint64_t eachPiece = 0x0101'0101'0101'0101;

    constexpr explicit Layout(std::uint64_t places) : m_places(places) {}
    constexpr std::uint64_t inHand() const { return m_places & m_places >> 1; }

    std::uint64_t m_places; ///< No initial value, so that an array of layouts costs nothing to make.
};

} // namespace sanban::dobutsu
