#pragma once

#include "core/library/database.h"
#include "core/library/postings.h"
#include "core/record/monitor.h"

namespace sanban {

/// What the games that reached one position played there.
struct PositionSummary {
    ResultsByMove results;
    std::vector<std::uint32_t> latestGames; ///< The last few that were imported.
};

/// An inverted index from positions to games, kept as a log-structured merge tree.
///
/// A row for each of eight million postings would be slow to write and large. So each batch of games is
/// sorted by key and written as a *run*, whose rows are *buckets* of neighbouring keys. A *common* position
/// has a row of its own, with its results added up. A query reads one row of each run, and runs are merged to
/// keep them few. Every call must be inside a transaction.
class PositionIndex {
public:
    static constexpr std::size_t mostLatestGames = 100;

    explicit PositionIndex(const Database& database) : m_database(database) {}

    void createTables() const;
    /// The postings are sorted, and their games come after all that are in the index.
    void add(std::span<const Posting> postings) const;
    /// Merges the newest runs, as far back as a run that is much larger than they are together.
    void compact(const Monitor& monitor) const;
    /// Removes the games that are true in `isRemoved`, which is indexed by game.
    void remove(const std::vector<bool>& isRemoved, const Monitor& monitor) const;

    std::vector<Posting> postingsOf(std::uint64_t key) const;
    /// With `only`, of just those games.
    PositionSummary summaryOf(std::uint64_t key, const GameSet* only) const;

private:
    struct Run {
        qint64 id = 0;
        int bucketBits = 0; ///< The top bits of a key, which choose its bucket.
        qint64 size = 0;

        qint64 rowOf(std::uint64_t key) const;
        std::uint64_t baseOf(qint64 row) const;
    };

    std::vector<Run> runs() const;
    Run createRun(qint64 size) const;
    void write(const Run& run, std::span<const Posting> postings) const;
    void readBucket(const Run& run, std::uint64_t key, std::vector<Posting>& postings) const;
    /// Reads the postings with keys from `first` to `last`, and deletes their rows.
    void take(const Run& run, std::uint64_t first, std::uint64_t last, std::vector<Posting>& postings) const;
    void merge(std::span<const Run> sources, const std::vector<bool>& isRemoved,
               const Monitor& monitor) const;

    const Database& m_database;
};

} // namespace sanban
