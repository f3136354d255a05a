#pragma once

#include "core/storage/game_store.h"

namespace sanban {

/// How well a person has played one kind of game, by the reviews of their finished games. It is derived from
/// the records whenever it is wanted, so it follows a deleted game or a deepened review.
struct ReviewTrend {
    /// Only so many of the person's newest games are read, which bounds the time for any history.
    static constexpr int mostGames = 200;

    struct ReviewedGame {
        HistoryEntry entry;
        Side side = Side::First; ///< The person's.
        int accuracy = 0;
        std::array<std::optional<int>, phaseIds.size()> accuracyByPhase;
    };

    /// One reason that the coach has given for the person's mistakes, with its newest example.
    struct Fault {
        Finding example;
        QString key; ///< Of the example's game.
        NodeId node = GameTree::root;
        int count = 0;
    };

    std::vector<ReviewedGame> games; ///< The oldest first.
    std::vector<Fault> faults;       ///< The commonest first.
    int unreviewedCount = 0;         ///< The person's finished games that have no whole review.
    QString newestUnreviewed;        ///< The key of one of those.

    /// Reads the games on the store's thread. `history` has the newest first, and none of its games may be
    /// open, as each is let go afterwards. Fails with RecordError.
    static QFuture<ReviewTrend> read(GameStore& store, const Game& game,
                                     const std::vector<HistoryEntry>& history, std::string_view profile);

    /// The mean over `count` games, after leaving out the `skipped` newest. Nothing if no game is left.
    std::optional<int> meanAccuracy(int count, int skipped = 0) const;
    /// The mean over the games that reached that phase.
    std::optional<int> accuracyIn(Phase phase) const;
};

} // namespace sanban
