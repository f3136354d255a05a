#include "app/games.h"

#include "core/dobutsu/formats/formats.h"
#include "core/dobutsu/protocols/protocols.h"
#include "core/dobutsu/puzzles.h"
#include "core/game/game_adapter.h"
#include "core/gomoku/formats/formats.h"
#include "core/gomoku/protocols/protocols.h"
#include "core/gomoku/puzzles.h"
#include "core/othello/formats/formats.h"
#include "core/othello/protocols/protocols.h"
#include "core/othello/puzzles.h"
#include "core/record/record_io.h"

namespace sanban {

Catalog makeCatalog(const DataFolders& folders) {
    Catalog catalog;
    forEachGame([&]<class Definition>(Definition) {
        catalog.games.push_back(std::make_shared<GameAdapter<Definition>>(folders));
    });
    return catalog;
}

RecordIo makeRecordIo(const Catalog& catalog) {
    std::vector<Format> formats;
    forEachGame([&](auto definition) {
        for (Format& format : formatsOf(definition))
            formats.push_back(std::move(format));
    });
    return RecordIo(catalog, std::move(formats));
}

Protocols makeProtocols() {
    Protocols protocols;
    forEachGame([&](auto definition) {
        for (const Protocol& protocol : protocolsOf(definition))
            protocols.push_back(protocol);
    });
    return protocols;
}

std::shared_ptr<const PuzzleRules> makePuzzleRules(const Game& game) {
    auto rules = std::make_shared<const PuzzleRules>(game);
    forEachGame([&](auto definition) {
        if (definition.id == game.id())
            rules = puzzleRulesOf(definition, game);
    });
    return rules;
}

} // namespace sanban
