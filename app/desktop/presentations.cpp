#include "app/desktop/presentations.h"

#include "app/games.h"
#include "core/dobutsu/protocols/protocols.h"
#include "core/gomoku/protocols/protocols.h"
#include "core/othello/protocols/protocols.h"
#include "ui/dobutsu/presentation.h"
#include "ui/gomoku/presentation.h"
#include "ui/othello/presentation.h"

namespace sanban {

ui::Presentations makePresentations(const Catalog& catalog) {
    ui::Presentations presentations;
    forEachGame([&](auto definition) {
        const auto presentation = present(definition, catalog.game(definition.id));
        presentation->setProtocols(protocolsOf(definition));
        presentation->setPuzzleRules(makePuzzleRules(presentation->game()));
        presentations.push_back(presentation);
    });
    return presentations;
}

} // namespace sanban
