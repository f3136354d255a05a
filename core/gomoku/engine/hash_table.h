#pragma once

#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace sanban::gomoku {

/// A lockless transposition table (Hyatt and Mann). A slot stores its key XORed with its data, so a slot that
/// another thread has half written reads as a miss.
class HashTable {
public:
    enum Bound : std::uint8_t { Upper = 1, Lower = 2, Exact = 3 };

    struct Entry {
        std::int16_t value = 0;
        std::int16_t point = 0;
        std::int16_t depth = 0;
        std::uint8_t bound = 0;
        std::uint8_t age = 0;
    };

    explicit HashTable(std::size_t bytes) : m_slots(std::bit_floor(bytes / sizeof(Slot))) {}

    std::size_t bytes() const { return m_slots.size() * sizeof(Slot); }

    /// Call this between searches. Any new entry may then replace an older one.
    void age() { ++m_age; }

    std::optional<Entry> find(std::uint64_t key) const {
        const std::size_t home = key & (m_slots.size() - 1);
        for (const std::size_t index : {home, home ^ 1}) {
            const std::uint64_t data = m_slots[index].data.load(std::memory_order_relaxed);
            if ((m_slots[index].check.load(std::memory_order_relaxed) ^ data) == key)
                return std::bit_cast<Entry>(data);
        }
        return std::nullopt;
    }

    void store(std::uint64_t key, int value, int point, int depth, Bound bound) {
        const std::size_t home = key & (m_slots.size() - 1);
        Slot& slot =
            m_slots[worthOf(m_slots[home], key) <= worthOf(m_slots[home ^ 1], key) ? home : home ^ 1];
        const auto data = std::bit_cast<std::uint64_t>(Entry{static_cast<std::int16_t>(value),
                                                             static_cast<std::int16_t>(point),
                                                             static_cast<std::int16_t>(depth), bound, m_age});
        slot.data.store(data, std::memory_order_relaxed);
        slot.check.store(key ^ data, std::memory_order_relaxed);
    }

private:
    struct Slot {
        std::atomic<std::uint64_t> check{0};
        std::atomic<std::uint64_t> data{0};
    };

    int worthOf(const Slot& slot, std::uint64_t key) const {
        const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
        if ((slot.check.load(std::memory_order_relaxed) ^ data) == key)
            return -1;
        const auto entry = std::bit_cast<Entry>(data);
        return entry.age == m_age ? entry.depth : 0;
    }

    std::vector<Slot> m_slots;
    std::uint8_t m_age = 0;
};

} // namespace sanban::gomoku
