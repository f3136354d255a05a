#pragma once

#include "core/dobutsu/table/layout.h"

// Moves between layouts. A move is safe if it leaves the mover's lion unattacked; any other loses in two
// plies. No piece moves further than one square, so no move opens or blocks a line.

namespace sanban::dobutsu {

constexpr unsigned ownReachOf(int piece, unsigned place) {
    return bitboardsOf(piece, place).ownReach();
}

/// The squares from which a piece of the side to move, promoted as `place` says, reaches its square.
constexpr unsigned originsOf(int piece, unsigned place) {
    return bitboardsOf(piece, place | place::theirs).theirReach();
}

constexpr bool isInCheck(Layout layout, Bitboards bitboards) {
    return (bitboards.theirReach() & place::bit(layout[OwnLion])) != 0;
}

constexpr bool canCatchLion(Layout layout, Bitboards bitboards) {
    return (bitboards.ownReach() & place::bit(layout[TheirLion])) != 0;
}

constexpr unsigned safeLionSteps(Layout layout, Bitboards bitboards) {
    return ownReachOf(OwnLion, layout[OwnLion]) & ~bitboards.own() & ~bitboards.theirReach();
}

constexpr bool canTry(Layout layout, Bitboards bitboards) {
    return (safeLionSteps(layout, bitboards) & farRow) != 0;
}

/// Where a safe move of any piece but the lion may end.
constexpr unsigned safeTargets(Layout layout, Bitboards bitboards) {
    if (!isInCheck(layout, bitboards))
        return allSquares & ~bitboards.own();
    const unsigned shift = 48 + layout[OwnLion];
    std::uint64_t sets = 0;
    for (int piece = Elephants; piece < PieceCount; ++piece) {
        const std::uint64_t one = bitboardsOf(piece, layout[piece]).sets;
        sets |= one * (one >> shift & 1);
    }
    const unsigned checkers = Bitboards{sets}.theirs();
    return (checkers & (checkers - 1)) == 0 ? checkers : 0;
}

/// A move or a drop.
struct Step {
    int piece = 0;
    unsigned to = 0;

    constexpr Step mirrored() const { return {piece, to ^ (~to & 1) << 1}; }
};

constexpr unsigned placeAfter(Layout layout, Step step) {
    const unsigned from = layout[step.piece];
    const bool promotes = (step.piece >= Chicks) & (step.to < place::rowStep) & !place::isInHand(from);
    return step.to | (from & place::hen) | (promotes ? place::hen : 0);
}

/// The layout after the step, turned so that the opponent is the side to move.
constexpr Layout after(Layout layout, Bitboards bitboards, Step step) {
    if ((bitboards.theirs() >> step.to & 1) != 0)
        layout = layout.with(layout.pieceOn(step.to), place::hand);
    return layout.with(step.piece, placeAfter(layout, step)).turned();
}

/// Calls `test` with each piece that has a safe step, and the squares where such steps end, until it returns
/// true. The side to move must be unable to catch the lion.
template <class Test>
constexpr void findMover(Layout layout, Bitboards bitboards, Test test) {
    const unsigned targets = safeTargets(layout, bitboards);
    const std::uint64_t held = (targets & bitboards.empty()) != 0 ? layout.ownInHand() : 0;
    for (std::uint64_t pieces = layout.ownOnBoard() | held; pieces != 0; pieces &= pieces - 1) {
        const int piece = std::countr_zero(pieces) / 8;
        const unsigned reach =
            ownReachOf(piece, layout[piece]) | (place::isInHand(layout[piece]) ? bitboards.empty() : 0);
        const unsigned goals =
            reach & (piece == OwnLion ? ~bitboards.own() & ~bitboards.theirReach() : targets);
        if (goals != 0 && test(piece, goals))
            return;
    }
}

/// The first safe step that passes the test.
template <class Test>
constexpr std::optional<Step> findSafeStep(Layout layout, Bitboards bitboards, Test test) {
    std::optional<Step> found;
    findMover(layout, bitboards, [&](int piece, unsigned goals) {
        for (; goals != 0 && !found; goals &= goals - 1) {
            if (const Step step{piece, static_cast<unsigned>(std::countr_zero(goals))}; test(step))
                found = step;
        }
        return found.has_value();
    });
    return found;
}

/// Counts the members of four sets of squares. std::popcount is a library call unless the build assumes a
/// newer processor.
constexpr int countSquares(std::uint64_t sets) {
    const std::uint64_t perRow =
        sets - (sets >> 1 & 0x3333'3333'3333'3333) - (sets >> 2 & 0x1111'1111'1111'1111);
    return static_cast<int>(((perRow + (perRow >> 4)) & 0x0f0f'0f0f'0f0f'0f0f) * 0x0101'0101'0101'0101 >> 56);
}

constexpr int countSafeMoves(Layout layout, Bitboards bitboards) {
    const std::uint64_t targets = safeTargets(layout, bitboards);
    const auto twins = [&](int piece) {
        return (ownReachOf(piece, layout[piece]) & targets) << 16 |
               (ownReachOf(piece + 1, layout[piece + 1]) & targets);
    };
    const auto kindsInHand = static_cast<int>(layout.ownInHand() * 0x0101'0101'0101'0101 >> 56);
    return countSquares(twins(Elephants) << 32 | twins(Giraffes)) +
           countSquares(twins(Chicks) << 32 | safeLionSteps(layout, bitboards)) +
           kindsInHand * countSquares(targets & bitboards.empty());
}

/// Whether the side to move has any move, even one that leaves its lion attacked.
constexpr bool hasMove(Layout layout, Bitboards bitboards) {
    return (bitboards.ownReach() & ~bitboards.own()) != 0 || layout.ownInHand() != 0;
}

/// Visits the layouts where a piece stood on one of `origins`, promoted or not, and may have caught one from
/// the hand by its move. Leaves out those where it could have caught the lion instead.
template <class Visit>
constexpr void forEachStepBack(Layout layout, int piece, unsigned promotion, unsigned origins, Visit visit) {
    origins &= ~originsOf(piece, (layout[TheirLion] & place::square) | promotion);
    const unsigned victim = (layout[piece] & place::square) | place::theirs;
    for (; origins != 0; origins &= origins - 1) {
        const Layout before = layout.with(piece, std::countr_zero(origins) | promotion);
        visit(before);
        for (std::uint64_t held = layout.ownInHand(); held != 0; held &= held - 1) {
            const int caught = std::countr_zero(held) / 8;
            visit(before.with(caught, victim));
            if (caught >= Chicks)
                visit(before.with(caught, victim | place::hen));
        }
    }
}

/// Visits each layout that a safe move turns into `layout.turned()`, except those where the mover could have
/// caught the lion instead or had its own on the far row. Those where the lion moved go to `visitByLion`.
template <class Visit, class VisitByLion>
constexpr void forEachPredecessor(Layout layout, Visit visit, VisitByLion visitByLion) {
    const Bitboards bitboards = layout.bitboards();
    std::uint64_t movers = layout.ownOnBoard() >> 8 << 8;
    if (canCatchLion(layout, bitboards)) {
        const unsigned lion = layout[TheirLion] & place::square;
        movers = 0;
        for (int piece = Elephants; piece < PieceCount; ++piece)
            movers |= std::uint64_t{ownReachOf(piece, layout[piece]) >> lion & 1} << 8 * piece;
        if ((movers & (movers - 1)) != 0)
            return;
    } else {
        const unsigned origins = originsOf(OwnLion, layout[OwnLion]) & bitboards.empty() & ~farRow;
        forEachStepBack(layout, OwnLion, 0, origins, visitByLion);
    }
    for (; movers != 0; movers &= movers - 1) {
        const int piece = std::countr_zero(movers) / 8;
        const unsigned where = layout[piece];
        const unsigned promotion = where & place::hen;
        const bool isFar = (place::bit(where) & farRow) != 0;
        if (promotion == 0)
            visit(layout.with(piece, place::hand));
        else if (isFar)
            forEachStepBack(layout, piece, 0, place::bit(where) << place::rowStep & bitboards.empty(), visit);
        if (piece < Chicks || promotion != 0 || !isFar)
            forEachStepBack(layout, piece, promotion, originsOf(piece, where) & bitboards.empty(), visit);
    }
}

} // namespace sanban::dobutsu
