#pragma once

#include "core/dobutsu/table/layout.h"

#include <algorithm>
#include <vector>

namespace sanban::dobutsu {

/// The places of the lions, apart and short of their far rows. Of two mirror images, one counts.
inline constexpr int lionPairCount = 21;
/// The places of two elephants, or two giraffes.
inline constexpr int twinsCount = 315;

namespace numbering {

/// Which of the lions' two mirror images counts: negative for the other one, zero if they are alike.
constexpr int handedness(Layout layout) {
    return 4 - static_cast<int>(layout[OwnLion] % place::rowStep * 3 + layout[TheirLion] % place::rowStep);
}

inline constexpr auto lionPairs = [] {
    std::array<Layout, lionPairCount> pairs{};
    int count = 0;
    for (unsigned own = place::rowStep; own <= place::square; ++own) {
        for (unsigned theirs = 0; theirs < 3 * place::rowStep; ++theirs) {
            const Layout lions = Layout().with(OwnLion, own).with(TheirLion, theirs | place::theirs);
            const Bitboards bitboards = bitboardsOf(OwnLion, own);
            if (!place::isInHand(own) && !place::isInHand(theirs) && handedness(lions) >= 0 &&
                ((bitboards.own() | bitboards.ownReach()) & place::bit(theirs)) == 0)
                pairs[count++] = lions;
        }
    }
    return pairs;
}();

inline constexpr auto lionPairNumbers = [] {
    std::array<std::array<std::uint8_t, 16>, 16> numbers{};
    for (std::uint8_t number = 0; number < lionPairCount; ++number)
        numbers[lionPairs[number][OwnLion]][lionPairs[number][TheirLion] & place::square] = number;
    return numbers;
}();

inline constexpr auto twins = [] {
    std::array<std::array<std::uint8_t, 2>, twinsCount> all{};
    int count = 0;
    const auto isUsual = [](unsigned where) { return !place::isInHand(where) || where % 16 == place::hand; };
    for (std::uint8_t one = 0; one < place::hen; ++one) {
        for (std::uint8_t other = 0; other <= one; ++other) {
            if (isUsual(one) && isUsual(other) && (place::isInHand(one) || one % 16 != other % 16))
                all[count++] = {one, other};
        }
    }
    return all;
}();

inline constexpr auto twinsNumbers = [] {
    std::array<std::array<std::uint16_t, place::hen>, place::hen> numbers{};
    // Turning the board moves the hand to the last row.
    const auto turned = [](unsigned where) { return place::isInHand(where) ? where | place::square : where; };
    for (std::uint16_t number = 0; number < twinsCount; ++number) {
        for (const unsigned one : {unsigned{twins[number][0]}, turned(twins[number][0])}) {
            for (const unsigned other : {unsigned{twins[number][1]}, turned(twins[number][1])})
                numbers[one][other] = numbers[other][one] = number;
        }
    }
    return numbers;
}();

constexpr int lionPairOf(Layout layout) {
    return lionPairNumbers[layout[OwnLion]][layout[TheirLion] & place::square];
}

/// Numbers the places of the elephants and giraffes.
constexpr int frameOf(Layout layout) {
    return twinsNumbers[layout[Elephants]][layout[Elephants + 1]] * twinsCount +
           twinsNumbers[layout[Giraffes]][layout[Giraffes + 1]];
}

// A chick's slot is 0 or 1 in a hand, then four for each square that the other six pieces leave free.
inline constexpr int slotCount = 2 + 4 * (squareCount - 2);

/// How many ways there are to place both chicks in lower slots.
inline constexpr auto chickPairsBelow = [] {
    std::array<std::uint16_t, slotCount + 1> counts{0, 1, 3};
    for (int slot = 2; slot < slotCount; ++slot)
        counts[slot + 1] = static_cast<std::uint16_t>(counts[slot] + slot - (slot - 2) % 4);
    return counts;
}();

/// For each pair of chicks, the rank of either one's square times four, plus its owner and promotion.
inline constexpr auto chickPairs = [] {
    std::array<std::array<std::uint8_t, 2>, chickPairsBelow.back()> pairs{};
    const auto unpack = [](int slot) { return static_cast<std::uint8_t>(slot < 2 ? slot : slot + 2); };
    for (int high = 0; high < slotCount; ++high) {
        for (int number = chickPairsBelow[high]; number < chickPairsBelow[high + 1]; ++number)
            pairs[number] = {unpack(high), unpack(number - chickPairsBelow[high])};
    }
    return pairs;
}();

/// For each place, a 1 in the nibble of every later square.
inline constexpr auto laterSquares = [] {
    std::array<std::uint64_t, place::hen> nibbles{};
    for (unsigned where = 0; where < place::hen; ++where)
        nibbles[where] =
            place::isInHand(where) ? 0 : 0x0111'0111'0111'0111 & ~std::uint64_t{15} << where % 16 * 4;
    return nibbles;
}();

constexpr int chickPairOf(Layout layout) {
    const auto later = [layout](int piece) {
        return laterSquares[layout[piece]] + laterSquares[layout[piece + 1]];
    };
    // From 1 for the first free square, and 0 for the hand.
    const std::uint64_t ranks = 0x0cba'0987'0654'0321 - later(OwnLion) - later(Elephants) - later(Giraffes);
    const auto slotOf = [ranks](unsigned where) {
        const auto rank = static_cast<unsigned>(ranks >> (where & place::square) * 4 & 15);
        return rank * 4 + (where >> 4) - (rank != 0 ? 2 : 0);
    };
    const unsigned one = slotOf(layout[Chicks]);
    const unsigned other = slotOf(layout[Chicks + 1]);
    return static_cast<int>(chickPairsBelow[std::max(one, other)] + std::min(one, other));
}

/// The layouts with the same lions and elephants make a slice, the unit of work and of storage.
inline constexpr int sliceCount = lionPairCount * twinsCount;

constexpr int sliceOf(Layout layout) {
    return lionPairOf(layout) * twinsCount + twinsNumbers[layout[Elephants]][layout[Elephants + 1]];
}

/// Differs for any two layouts with the same lions.
constexpr std::uint64_t keyOf(Layout layout) {
    return static_cast<std::uint64_t>(frameOf(layout)) * chickPairsBelow.back() + chickPairOf(layout);
}

/// Whether a table holds the mirror image of this layout in its place.
constexpr bool isStoredMirrored(Layout layout) {
    const int hand = handedness(layout);
    return hand != 0 ? hand < 0 : keyOf(layout.mirrored()) < keyOf(layout);
}

} // namespace numbering

/// The places of all pieces but the chicks: a few hundred layouts with consecutive numbers.
class Frame {
public:
    /// `layout` has both chicks in hand.
    Frame(Layout layout, std::uint32_t first);

    std::uint32_t first() const { return m_first; }
    std::uint32_t end() const { return m_end; }

    Layout layout(std::uint32_t number) const {
        const auto placeOf = [this](unsigned chick) {
            return static_cast<unsigned>(m_squares >> (chick & ~3U) & place::square) | (chick & 3) << 4;
        };
        const auto [one, other] = numbering::chickPairs[number - m_first];
        return m_layout.with(Chicks, placeOf(one)).with(Chicks + 1, placeOf(other));
    }

private:
    Layout m_layout;
    std::uint64_t m_squares = place::hand; ///< A nibble each: the hand, then the free squares.
    std::uint32_t m_first;
    std::uint32_t m_end;
};

/// Numbers the layouts of one pair of lions, leaving out those where an elephant or giraffe can catch the
/// lion.
class Numbering {
public:
    Numbering() = default;
    explicit Numbering(int lionPair);

    const std::vector<Frame>& frames() const { return m_frames; }
    std::uint32_t size() const { return m_frames.back().end(); }
    /// The first number of the layout's frame.
    std::uint32_t firstOf(Layout layout) const { return m_firstOfFrame[numbering::frameOf(layout)]; }
    std::uint32_t numberOf(Layout layout) const { return firstOf(layout) + numbering::chickPairOf(layout); }

private:
    std::vector<Frame> m_frames;
    std::vector<std::uint32_t> m_firstOfFrame;
};

} // namespace sanban::dobutsu
