#include "core/dobutsu/table/short_search.h"

namespace sanban::dobutsu {

Value lastPlies(Layout layout) {
    const Bitboards bitboards = layout.bitboards();
    return winsAtOnce(layout, bitboards) ? 1 : hasMove(layout, bitboards) ? 2 : 0;
}

std::optional<Step> stepThatLasts(Layout layout, Bitboards bitboards) {
    return findSafeStep(layout, bitboards, [&](Step step) {
        const Layout next = after(layout, bitboards, step);
        return !winsAtOnce(next, next.bitboards());
    });
}

std::optional<Step> stepThatWinsInThree(Layout layout, Bitboards bitboards) {
    const bool canDrop = layout.turned().ownInHand() != 0;
    return findSafeStep(layout, bitboards, [&](Step step) {
        // Most moves threaten neither to catch the lion nor to make a try. The opponent can then survive with
        // any drop.
        const unsigned lion = step.piece == OwnLion ? step.to : layout[OwnLion];
        const bool checks =
            (ownReachOf(step.piece, placeAfter(layout, step)) & place::bit(layout[TheirLion])) != 0;
        if (canDrop && !checks && lion >= 2 * place::rowStep)
            return false;
        const Layout next = after(layout, bitboards, step);
        const Bitboards nextBitboards = next.bitboards();
        return !canTry(next, nextBitboards) && !stepThatLasts(next, nextBitboards);
    });
}

bool winsWithinThree(Layout layout) {
    const Bitboards bitboards = layout.bitboards();
    return winsAtOnce(layout, bitboards) || stepThatWinsInThree(layout, bitboards);
}

} // namespace sanban::dobutsu
