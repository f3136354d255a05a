#pragma once

#include "core/game/definition.h"
#include "core/othello/balanced_openings.h"
#include "core/othello/classic_players.h"
#include "core/othello/coaching.h"
#include "core/othello/engine.h"

namespace sanban::othello {

struct Definition : DefinitionBase<Position, Engine, ShippedWeights> {
    static constexpr std::string_view id = "othello";
    static constexpr EditRules editRules{};
    static const Levels levels;

    static Features features();
    static Position start(const Options& /*options*/, std::string_view board) {
        return board.empty() ? Position() : Position::parse(board);
    }
    static Position compose(const Options& /*options*/, const Diagram& diagram) {
        return Position::compose(diagram);
    }
};

static_assert(GameDefinition<Definition>);

} // namespace sanban::othello
