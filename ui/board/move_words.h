#pragma once

#include "core/game/replay.h"
#include "ui/board/presentation.h"

namespace sanban::ui {

/// A move that is about to be made, as briefly as the game can write it.
inline QString notationOf(const Presentation& presentation, const State& state, Move move) {
    if (!move.hasCell())
        return presentation.moveName(state, move);
    return presentation.briefNotation(state.diagram(),
                                      LineEntry::of(GameTree::root, stepOf(state, move), state));
}

} // namespace sanban::ui
