#include "app/games.h"

#include "core/dobutsu/formats/formats.h"
#include "core/dobutsu/protocols/protocols.h"
#include "core/game/game_adapter.h"
#include "core/gomoku/formats/formats.h"
#include "core/gomoku/protocols/protocols.h"
#include "core/othello/formats/formats.h"
#include "core/othello/protocols/protocols.h"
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

} // namespace sanban
