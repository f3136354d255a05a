#pragma once

#include "core/othello/engine/effort.h"
#include "core/othello/large_memory.h"

#include <atomic>
#include <optional>

namespace sanban::othello {

/// What searches have found, shared among threads with no lock: a slot's two words check each other (Hyatt
/// and Mann, "A lockless transposition table implementation for parallel search").
class HashTable {
    struct Slot {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> data;
    };
    using Bucket = std::array<Slot, 4>;

public:
    struct Entry {
        std::int16_t lower = -maxValue;
        std::int16_t upper = maxValue;
        std::uint8_t depth = 0;
        std::uint8_t confidence = 0;
        std::uint8_t square = noSquare;
        std::uint8_t age = 0;

        Effort effort() const { return {depth, confidence}; }
        int worth() const { return depth * (fullConfidence + 1) + confidence; }
    };

    struct Key {
        Bucket* bucket;
        std::uint64_t check;
    };

    /// Takes the largest power of two that fits in `bytes`.
    explicit HashTable(std::size_t bytes);

    std::size_t bytes() const { return sizeof(Bucket) << (64 - m_shift); }

    /// Ages the stored entries, so that new ones replace them first. Do not call it during a search.
    void age() { ++m_age; }

    /// The bucket and the check come from different hashes, so that all 64 bits of the check count. The
    /// bucket is fetched from memory meanwhile.
    Key keyOf(const Board& board) const {
        std::uint64_t own = board.own * 0x9e3779b97f4a7c15;
        own = (own ^ (own >> 32)) * 0xbf58476d1ce4e5b9;
        const std::uint64_t other = (board.other ^ (board.other >> 31)) * 0x94d049bb133111eb;
        Bucket* bucket = m_memory.as<Bucket>() + ((own + other) >> m_shift);
        othello::prefetch(bucket);
        return {bucket, own ^ (own >> 29) ^ board.other};
    }

    void prefetch(const Board& board) const { keyOf(board); }

    /// Returns an entry with no bounds and no move if the board is not in the table.
    static Entry find(const Key& key) {
        for (const Slot& slot : *key.bucket) {
            const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
            if ((slot.check.load(std::memory_order_relaxed) ^ data) == key.check && data != 0)
                return std::bit_cast<Entry>(data);
        }
        return {};
    }

    /// `best` is the result of a search between `alpha` and `beta`.
    void store(const Key& key, Effort effort, int alpha, int beta, Choice best) const;

private:
    static constexpr std::size_t leastBytes = 4096;

    int m_shift;
    LargeMemory m_memory;
    std::uint8_t m_age = 0;
};

} // namespace sanban::othello
