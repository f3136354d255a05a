#include "core/library/position_index.h"

#include "core/library/position_hasher.h"

#include <algorithm>
#include <bit>

namespace sanban {
namespace {

constexpr int keyBits = PositionHasher::bits;
/// A merge takes one slice of the keys at a time, so that it needs little memory. No bucket spans two slices.
constexpr int sliceBits = 8;
constexpr int mostBucketBits = 32;
/// A bucket then has 128 to 256 postings, and many fit in a page of the file.
constexpr int postingsInBucket = 256;
constexpr std::size_t leastGamesOfCommon = 128;

QVariant stored(std::uint64_t key) {
    return static_cast<qint64>(key);
}

/// Calls `visit` with each stretch of neighbours for which `groupOf` is equal.
template <class GroupOf, class Visit>
void forEachGroup(std::span<const Posting> postings, GroupOf groupOf, Visit visit) {
    while (!postings.empty()) {
        std::size_t size = 1;
        while (size < postings.size() && groupOf(postings[size]) == groupOf(postings.front()))
            ++size;
        visit(postings.first(size));
        postings = postings.subspan(size);
    }
}

} // namespace

qint64 PositionIndex::Run::rowOf(std::uint64_t key) const {
    return id << mostBucketBits | static_cast<qint64>(key >> (keyBits - bucketBits));
}

std::uint64_t PositionIndex::Run::baseOf(qint64 row) const {
    return static_cast<std::uint64_t>(row - (id << mostBucketBits)) << (keyBits - bucketBits);
}

void PositionIndex::createTables() const {
    m_database.run("CREATE TABLE runs (id INTEGER PRIMARY KEY, bucket_bits INTEGER, size INTEGER)");
    m_database.run("CREATE TABLE buckets (id INTEGER PRIMARY KEY, postings BLOB)");
    // The long column comes last, so that SQLite need not read it for the others.
    m_database.run("CREATE TABLE common (run INTEGER, key INTEGER, results BLOB, latest BLOB, postings BLOB, "
                   "UNIQUE (run, key))");
}

void PositionIndex::add(std::span<const Posting> postings) const {
    if (!postings.empty())
        write(createRun(std::ssize(postings)), postings);
}

void PositionIndex::compact(const Monitor& monitor) const {
    constexpr int growth = 4;
    const std::vector<Run> all = runs();
    std::size_t count = 0;
    for (qint64 size = 0; count < all.size(); ++count) {
        const Run& run = all[all.size() - 1 - count];
        if (count > 0 && run.size > growth * size)
            break;
        size += run.size;
    }
    if (count > 1)
        merge(std::span(all).last(count), {}, monitor);
}

void PositionIndex::remove(const std::vector<bool>& isRemoved, const Monitor& monitor) const {
    merge(runs(), isRemoved, monitor);
}

std::vector<Posting> PositionIndex::postingsOf(std::uint64_t key) const {
    std::vector<Posting> postings;
    Statement common = m_database.prepare("SELECT postings FROM common WHERE run = ? AND key = ?");
    for (const Run& run : runs()) {
        if (common.run({run.id, stored(key)}).next())
            unpackGames(common.bytes(0), key, postings);
        else
            readBucket(run, key, postings);
    }
    return postings;
}

PositionSummary PositionIndex::summaryOf(std::uint64_t key, const GameSet* only) const {
    PositionSummary summary;
    std::vector<std::uint32_t>& latest = summary.latestGames;
    Statement common =
        m_database.prepare(only != nullptr ? "SELECT postings FROM common WHERE run = ? AND key = ?"
                                           : "SELECT results, latest FROM common WHERE run = ? AND key = ?");
    for (const Run& run : runs()) {
        std::vector<Posting> postings;
        if (!common.run({run.id, stored(key)}).next()) {
            readBucket(run, key, postings);
            std::erase_if(postings, [&](const Posting& posting) {
                return only != nullptr && !only->contains(posting.game);
            });
            for (const Posting& posting : postings)
                ++summary.results[posting.move][posting.result];
        } else if (only != nullptr) {
            countGames(common.bytes(0), *only, summary.results, latest, mostLatestGames);
        } else {
            unpackResults(common.bytes(0), summary.results);
            unpackGames(common.bytes(1), key, postings);
        }
        for (const Posting& posting : postings)
            latest.push_back(posting.game);
    }
    std::ranges::sort(latest);
    latest.erase(latest.begin(),
                 latest.end() - std::min<std::ptrdiff_t>(std::ssize(latest), mostLatestGames));
    return summary;
}

std::vector<PositionIndex::Run> PositionIndex::runs() const {
    std::vector<Run> all;
    Statement rows = m_database.prepare("SELECT id, bucket_bits, size FROM runs ORDER BY id");
    for (rows.run(); rows.next();) {
        if (rows.number(1) < sliceBits || rows.number(1) > mostBucketBits)
            throw damagedLibrary();
        all.push_back({rows.number(0), static_cast<int>(rows.number(1)), rows.number(2)});
    }
    return all;
}

PositionIndex::Run PositionIndex::createRun(qint64 size) const {
    const auto wanted = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(size / postingsInBucket)));
    const int bits = std::clamp(wanted, sliceBits, mostBucketBits);
    Statement insert = m_database.prepare("INSERT INTO runs (bucket_bits, size) VALUES (?, ?)");
    return {insert.run({bits, size}).insertedId(), bits, size};
}

void PositionIndex::write(const Run& run, std::span<const Posting> postings) const {
    Statement addBucket = m_database.prepare("INSERT INTO buckets VALUES (?, ?)");
    Statement addCommon = m_database.prepare("INSERT INTO common VALUES (?, ?, ?, ?, ?)");
    std::vector<Posting> rare;
    const auto takePosition = [&](std::span<const Posting> games) {
        if (games.size() < leastGamesOfCommon)
            rare.insert(rare.end(), games.begin(), games.end());
        else
            addCommon.run({run.id, stored(games.front().key), packResults(games),
                           packGames(games.last(mostLatestGames)), packGames(games)});
    };
    const auto rowOf = [&](const Posting& posting) { return run.rowOf(posting.key); };
    forEachGroup(postings, rowOf, [&](std::span<const Posting> bucket) {
        rare.clear();
        forEachGroup(bucket, std::mem_fn(&Posting::key), takePosition);
        const qint64 row = rowOf(bucket.front());
        if (!rare.empty())
            addBucket.run({row, packBucket(rare, run.baseOf(row))});
    });
}

void PositionIndex::readBucket(const Run& run, std::uint64_t key, std::vector<Posting>& postings) const {
    const qint64 row = run.rowOf(key);
    std::vector<Posting> bucket;
    unpackBucket(m_database.run("SELECT postings FROM buckets WHERE id = ?", {row}).toByteArray(),
                 run.baseOf(row), bucket);
    std::ranges::copy_if(bucket, std::back_inserter(postings),
                         [&](const Posting& posting) { return posting.key == key; });
}

void PositionIndex::take(const Run& run, std::uint64_t first, std::uint64_t last,
                         std::vector<Posting>& postings) const {
    const QVariantList rows{run.rowOf(first), run.rowOf(last)};
    Statement buckets = m_database.prepare("SELECT id, postings FROM buckets WHERE id BETWEEN ? AND ?");
    for (buckets.run(rows); buckets.next();)
        unpackBucket(buckets.bytes(1), run.baseOf(buckets.number(0)), postings);
    m_database.run("DELETE FROM buckets WHERE id BETWEEN ? AND ?", rows);

    const QVariantList keys{run.id, stored(first), stored(last)};
    Statement common =
        m_database.prepare("SELECT key, postings FROM common WHERE run = ? AND key BETWEEN ? AND ?");
    for (common.run(keys); common.next();)
        unpackGames(common.bytes(1), common.number(0), postings);
    m_database.run("DELETE FROM common WHERE run = ? AND key BETWEEN ? AND ?", keys);
}

void PositionIndex::merge(std::span<const Run> sources, const std::vector<bool>& isRemoved,
                          const Monitor& monitor) const {
    qint64 size = 0;
    for (const Run& source : sources)
        size += source.size;
    const Run merged = createRun(size);
    constexpr int slices = 1 << sliceBits;
    constexpr std::uint64_t keysInSlice = std::uint64_t{1} << (keyBits - sliceBits);
    std::vector<Posting> postings;
    for (int slice = 0; slice < slices; ++slice) {
        monitor.report(static_cast<double>(slice) / slices);
        postings.clear();
        for (const Run& source : sources)
            take(source, slice * keysInSlice, (slice + 1) * keysInSlice - 1, postings);
        size -= static_cast<qint64>(std::erase_if(postings, [&](const Posting& posting) {
            return posting.game < isRemoved.size() && isRemoved[posting.game];
        }));
        // Long stretches are already sorted, which a merge sort gains from.
        std::stable_sort(postings.begin(), postings.end());
        write(merged, postings);
    }
    for (const Run& source : sources)
        m_database.run("DELETE FROM runs WHERE id = ?", {source.id});
    m_database.run("UPDATE runs SET size = ? WHERE id = ?", {size, merged.id});
}

} // namespace sanban
