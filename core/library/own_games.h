#pragma once

#include "core/library/library.h"

namespace sanban {

/// One of the finished games in a profile's history.
struct OwnGame {
    QString key;
    std::array<QString, 2> names; ///< By side, as the window shows them.
    QByteArray stamp;             ///< Anything that changes if its moves or its result do.
};

/// Makes a library hold exactly these games. It is only an index: their `.sanban` files stay the truth.
/// `load` is called for those that it lacks, and may give none for a game that cannot be read just now.
void mirrorOwnGames(Library& library, GameIndexer indexer, const std::vector<OwnGame>& games,
                    const std::function<std::optional<Record>(const QString& key)>& load);

} // namespace sanban
