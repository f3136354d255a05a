#pragma once

#include "core/dobutsu/table/moves.h"
#include "core/dobutsu/table/value.h"

// The search that settles the last plies of a game, so that a table need not hold them. A lion that stands on
// its far row must be attacked, and belong to the side that has just moved.

namespace sanban::dobutsu {

/// A table holds nothing about a layout that ends within this many plies.
inline constexpr Value searchedPlies = 4;

/// The rules also give a win for leaving the opponent no move, but only the editor can make such a layout.
constexpr bool winsAtOnce(Layout layout, Bitboards bitboards) {
    return canCatchLion(layout, bitboards) || canTry(layout, bitboards);
}

/// The value of a layout that ends within two plies.
Value lastPlies(Layout layout);

/// For a layout that is not won at once.
std::optional<Step> stepThatWinsInThree(Layout layout, Bitboards bitboards);
bool winsWithinThree(Layout layout);
/// A safe step that does not lose in two plies. For a layout that is not won at once.
std::optional<Step> stepThatLasts(Layout layout, Bitboards bitboards);

} // namespace sanban::dobutsu
