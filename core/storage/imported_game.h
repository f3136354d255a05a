#pragma once

#include "core/storage/game_store.h"

namespace sanban {

/// A person's word that they played a game whose record came from elsewhere.
struct Claim {
    Side side = Side::First; ///< The side that they held at the end.
    std::string profile;
    /// How the game ended. It is needed only if the record stops without a result, as a bare list of moves
    /// does after a resignation.
    Result result = Result::Ongoing;
    /// For a computer opponent that the record gives no name, such as "Level 3" in the person's language.
    std::string computerName;
};

/// The record as the claimant's history keeps it: finished, marked as imported, and with their profile in
/// their seat. The opponent becomes a named stranger, even if the file says that it was a level or an engine.
/// So the game counts toward no ladder, rating or Auto level, and the file chooses no profile and no engine.
///
/// Throws Error if neither the record nor the claim has a result.
Record importedRecord(const Game& game, Record record, const Claim& claim);

/// Whether the entry is of such a record: one seat has a profile, and the other a stranger.
bool isImported(const HistoryEntry& entry);

/// Adds a game to the history under the record's own date, and calls `done` with its key while the store
/// lives. If the history already has that game, it adds nothing and gives no key. A failure is told by
/// GameStore::trouble.
void importGame(GameStore& store, const Game& game, SharedRecord record, const Claim& claim,
                const std::function<void(const std::optional<QString>& key)>& done);

} // namespace sanban
