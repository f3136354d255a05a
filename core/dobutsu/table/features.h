#pragma once

#include "core/dobutsu/table/policy.h"

namespace sanban::dobutsu::policy {

inline constexpr std::size_t rowsOfMover = 9;

/// The weights that make up the score of one move.
using Features = std::array<std::uint32_t, rowsOfMover + 1>;

/// The features of all moves of one piece.
struct Mover {
    unsigned code; ///< Its kind and square, in 7 bits.
    std::array<std::uint32_t, rowsOfMover> rows;
    std::uint32_t tactics; ///< The first of the weights that tacticOf chooses from.
    /// Four sets of squares: defended, attacked by a piece, by the lion, and checking.
    std::uint64_t contest;
    std::uint64_t victims; ///< A nibble for each square.

    std::uint32_t tacticOf(unsigned to) const {
        const std::uint64_t sets = (contest >> to & 0x0001'0001'0001'0001) * 0x1000'2000'4000'8000 >> 60;
        return static_cast<std::uint32_t>(tactics + (victims >> 4 * to & 15) * rowLength + sets);
    }

    Features featuresOf(unsigned to) const {
        Features features{};
        std::ranges::transform(rows, features.begin(), [to](std::uint32_t row) { return row + to; });
        features.back() = tacticOf(to);
        return features;
    }
};

/// Finds the features of the moves of one layout. They do not depend on which twin is which.
class FeatureExtractor {
public:
    FeatureExtractor(Layout layout, Bitboards bitboards);

    Mover describe(int piece) const;

private:
    Layout m_layout;
    Bitboards m_once;
    Bitboards m_twice; ///< The bits that two or more pieces set, which stay set when one piece is lifted.
    std::uint64_t m_victims = 0;
    std::array<std::uint32_t, PieceCount> m_placeRows{};
};

constexpr std::uint32_t rowOf(int feature, std::uint64_t bits) {
    return static_cast<std::uint32_t>((bits * 8 + feature) * 0x9e37'79b9'7f4a'7c15 >> (64 - rowBits)) *
           rowLength;
}

struct PieceTraits {
    std::uint64_t victim;   ///< Its kind, in the nibble of its square, if it can be caught.
    std::uint32_t placeRow; ///< The same wherever in the hand it is.
    std::uint32_t code;
};

inline constexpr auto pieceTraits = [] {
    std::array<std::array<PieceTraits, place::count>, PieceCount / 2> traits{};
    for (unsigned pair = 0; pair < traits.size(); ++pair) {
        for (unsigned where = 0; where < place::count; ++where) {
            const unsigned kind = pair + where / place::hen;
            const unsigned usual = place::isInHand(where) ? where | place::square : where;
            const bool isVictim = pieceBitboards[pair][where].theirs() != 0;
            traits[pair][where] = {isVictim ? std::uint64_t{kind} << 4 * (where & place::square) : 0,
                                   (pair * place::count + usual) * rowLength,
                                   kind << 4 | (usual & place::square)};
        }
    }
    return traits;
}();

inline FeatureExtractor::FeatureExtractor(Layout layout, Bitboards bitboards)
    : m_layout(layout), m_once(bitboards) {
    std::uint64_t seen = 0;
    for (int piece = 0; piece < PieceCount; ++piece) {
        const std::uint64_t sets = bitboardsOf(piece, layout[piece]).sets;
        m_twice.sets |= seen & sets;
        seen |= sets;
        const PieceTraits& traits = pieceTraits[piece / 2][layout[piece]];
        m_victims |= traits.victim;
        m_placeRows[piece] = traits.placeRow;
    }
}

inline Mover FeatureExtractor::describe(int piece) const {
    const unsigned from = m_layout[piece];
    const std::uint64_t code = pieceTraits[piece / 2][from].code;
    const std::uint64_t kind = code >> 4;
    const std::uint64_t check = isInCheck(m_layout, m_once) ? 1 : 0;
    const unsigned ownLion = m_layout[OwnLion];
    const unsigned theirLion = m_layout[TheirLion] & place::square;
    const std::uint64_t ownZone = ownReachOf(OwnLion, ownLion);
    const std::uint64_t theirZone = ownReachOf(OwnLion, theirLion);
    const std::uint64_t defended = m_once.ownReach() & (~ownReachOf(piece, from) | m_twice.ownReach());
    const std::uint64_t attacked = (m_once.theirReach() & ~theirZone) | m_twice.theirReach();
    const std::uint64_t checking = originsOf(piece, theirLion | (from & place::hen));
    const std::uint64_t origin = (m_once.theirReach() >> (from & place::square) & 1) << 2 |
                                 (m_once.ownReach() >> (from & place::square) & 1) << 1 |
                                 (place::isInHand(from) ? 1 : 0);
    const std::uint32_t row = rowOf(0, code << 1 | check);
    const std::uint64_t attack = (defended & theirZone) << 16 | (m_once.theirs() & theirZone);
    const std::uint64_t shelter = (m_once.theirReach() & ownZone) << 16 | (m_once.own() & ownZone);
    const std::uint64_t material = m_layout.ownCount();
    // A row for the place of each of six pieces, one for the lions, and one for the squares around each lion.
    return {
        .code = static_cast<unsigned>(code),
        .rows = {row + m_placeRows[Elephants], row + m_placeRows[Elephants + 1], row + m_placeRows[Giraffes],
                 row + m_placeRows[Giraffes + 1], row + m_placeRows[Chicks], row + m_placeRows[Chicks + 1],
                 rowOf(1, code << 9 | ownLion << 5 | theirLion << 1 | check),
                 rowOf(2, attack << 8 | theirLion << 4 | kind), rowOf(3, shelter << 8 | ownLion << 4 | kind)},
        .tactics = rowOf(4, material << 8 | kind << 4 | origin << 1 | check),
        .contest = defended | attacked << 16 | theirZone << 32 | checking << 48,
        .victims = m_victims};
}

} // namespace sanban::dobutsu::policy
