#pragma once

#include "core/library/library.h"
#include "core/search/random.h"

namespace sanban {

/// The moves that the computer follows in a practice game. It is kept in the game's details, so that the
/// computer goes on following them when the game is continued.
struct BookSource {
    static constexpr const char* infoKey = "book";

    QString repertoire; ///< StoredRepertoire::id. If it is empty, the games below are followed.
    bool isOwnGames = false;
    GameFilter filter;
    QString title; ///< The computer plays under this name.

    /// None if the record has no book.
    static std::optional<BookSource> of(const Record& record);
    void storeIn(Record& record) const;
};

/// A legal move from the games that pass the filter, each as likely as it was common. If the filter names a
/// player, only that player's own moves count. None if no game goes on from here.
std::optional<Move> bookMove(Library& library, GameFilter filter, const Options& options, const State& state,
                             Random& random);

} // namespace sanban
