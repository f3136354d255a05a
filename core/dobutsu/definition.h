#pragma once

#include "core/dobutsu/coaching.h"
#include "core/dobutsu/engine.h"
#include "core/game/definition.h"

namespace sanban::dobutsu {

struct Definition : DefinitionBase<Position, Engine, TableStore> {
    static constexpr std::string_view id = "dobutsu";
    static constexpr EditRules editRules{.pieceKinds = kindCount, .mostInHand = 2};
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

} // namespace sanban::dobutsu
