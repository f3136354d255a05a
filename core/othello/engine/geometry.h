#pragma once

#include "core/othello/board.h"

#include <array>

/// These force or forbid inlining, for the few functions where that decides the search's speed.
#ifdef _MSC_VER
#define SANBAN_INLINE __forceinline
#define SANBAN_NO_INLINE __declspec(noinline)
#else
#define SANBAN_INLINE [[gnu::always_inline]] inline
#define SANBAN_NO_INLINE [[gnu::noinline]]
#endif

namespace sanban::othello {

inline constexpr int noSquare = squareCount;
inline constexpr Bits innerColumns = 0x7e7e7e7e7e7e7e7e;

/// A row, a column and the two diagonals, as differences between square numbers.
inline constexpr std::array lineSteps{1, 8, 9, 7};

/// The squares that a square sees along each line, towards higher and lower numbers.
struct alignas(64) Rays {
    std::array<Bits, 4> up{};
    std::array<Bits, 4> down{};
};

inline constexpr auto raysFrom = [] {
    constexpr std::array columnSteps{1, 0, 1, -1};
    std::array<Rays, squareCount> rays{};
    for (int from = 0; from < squareCount; ++from) {
        for (int line = 0; line < 4; ++line) {
            int column = from % 8 + columnSteps[line];
            for (int to = from + lineSteps[line]; to < squareCount && column >= 0 && column < 8;
                 to += lineSteps[line], column += columnSteps[line]) {
                rays[from].up[line] |= bitOf(to);
                rays[to].down[line] |= bitOf(from);
            }
        }
    }
    return rays;
}();

constexpr Bits grown(Bits bits) {
    constexpr Bits columnA = 0x0101010101010101;
    bits |= ((bits << 1) & ~columnA) | ((bits & ~columnA) >> 1);
    return bits | bits << 8 | bits >> 8;
}

inline constexpr auto neighboursOf = [] {
    std::array<Bits, squareCount> neighbours{};
    for (int square = 0; square < squareCount; ++square)
        neighbours[square] = grown(bitOf(square)) ^ bitOf(square);
    return neighbours;
}();

inline constexpr auto quadrantOf = [] {
    std::array<Bits, squareCount> quadrants{};
    for (int square = 0; square < squareCount; ++square)
        quadrants[square] = Bits{0x0f0f0f0f} << (square & 0b100100);
    return quadrants;
}();

/// The squares of the quadrants that hold an odd number of `empties`.
constexpr Bits oddQuadrants(Bits empties) {
    Bits odd = 0;
    for (const int corner : {0, 7, 56, 63})
        odd |= quadrantOf[corner] * (std::popcount(empties & quadrantOf[corner]) & 1);
    return odd;
}

constexpr Board played(const Board& board, int square, Bits flips) {
    return {board.other ^ flips, board.own ^ flips ^ bitOf(square)};
}

/// Lets a range-based loop visit the squares of a set.
class SquaresOf {
public:
    constexpr explicit SquaresOf(Bits bits) : m_bits(bits) {}

    constexpr SquaresOf begin() const { return *this; }
    static constexpr SquaresOf end() { return SquaresOf(0); }
    constexpr int operator*() const { return std::countr_zero(m_bits); }
    constexpr void operator++() { m_bits &= m_bits - 1; }
    constexpr bool operator==(const SquaresOf&) const = default;

private:
    Bits m_bits;
};

/// The discs that a move at each place of a full line of eight turns over, by the mover's discs there.
inline constexpr auto flipsInFullLine = [] {
    std::array<std::array<std::uint8_t, 256>, 8> counts{};
    for (int place = 0; place < 8; ++place) {
        for (unsigned own = 0; own < 256; ++own) {
            const unsigned above = own >> (place + 1);
            const unsigned below = own & ((1U << place) - 1);
            counts[place][own] =
                (above != 0 ? std::countr_zero(above) : 0) + (below != 0 ? place - std::bit_width(below) : 0);
        }
    }
    return counts;
}();

/// How many discs the owner of `own` turns over on the only empty square.
constexpr int lastFlipCount(Bits own, int square) {
    constexpr Bits columnA = 0x0101010101010101;
    const int column = square & 7;
    const Rays& rays = raysFrom[square];
    // Each product gathers a line's squares in its top byte.
    const auto& byColumn = flipsInFullLine[column];
    return byColumn[(own >> (square & 56)) & 0xff] +
           flipsInFullLine[square >> 3][(((own >> column) & columnA) * 0x0102040810204080) >> 56] +
           byColumn[((own & (rays.up[2] | rays.down[2])) * columnA) >> 56] +
           byColumn[((own & (rays.up[3] | rays.down[3])) * columnA) >> 56];
}

} // namespace sanban::othello
