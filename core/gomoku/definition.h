#pragma once

#include "core/game/definition.h"
#include "core/gomoku/coaching.h"
#include "core/gomoku/engine.h"

namespace sanban::gomoku {

struct Definition : DefinitionBase<Position, Engine> {
    static constexpr std::string_view id = "gomoku";
    static constexpr EditRules editRules{.replacesPieces = false};
    static const Levels levels;

    static Features features();
    static Position start(const Options& options, std::string_view board) {
        return board.empty() ? Position(Rules::from(options)) : Position::parse(Rules::from(options), board);
    }
    static Position compose(const Options& options, const Diagram& diagram) {
        return Position::compose(Rules::from(options), diagram);
    }
};

static_assert(GameDefinition<Definition>);

} // namespace sanban::gomoku
