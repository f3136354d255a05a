#include "app/openings.h"

#include "app/games.h"
#include "core/gomoku/opening_names.h"
#include "core/othello/opening_names.h"

namespace sanban {

NamedOpenings makeNamedOpenings() {
    return [](std::string_view game, const Options& options) {
        std::vector<NamedOpening> named;
        forEachGame([&](auto definition) {
            if constexpr (requires { namedOpeningsOf(definition, options); }) {
                if (definition.id == game)
                    named = namedOpeningsOf(definition, options);
            }
        });
        return named;
    };
}

} // namespace sanban
