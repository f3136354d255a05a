#include "core/othello/engine/hash_table.h"

#include <algorithm>
#include <limits>

namespace sanban::othello {

HashTable::HashTable(std::size_t bytes)
    : m_shift(64 - std::countr_zero(std::bit_floor(std::max(bytes, leastBytes)) / sizeof(Bucket))),
      m_memory(this->bytes()) {}

void HashTable::store(const Key& key, Effort effort, int alpha, int beta, Choice best) const {
    Entry entry{static_cast<std::int16_t>(best.value > alpha ? best.value : -maxValue),
                static_cast<std::int16_t>(best.value < beta ? best.value : maxValue),
                static_cast<std::uint8_t>(effort.depth), static_cast<std::uint8_t>(effort.confidence),
                static_cast<std::uint8_t>(best.square)};
    Slot* target = key.bucket->data();
    int leastWorth = std::numeric_limits<int>::max();
    for (Slot& slot : *key.bucket) {
        const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
        const auto old = std::bit_cast<Entry>(data);
        if ((slot.check.load(std::memory_order_relaxed) ^ data) == key.check && data != 0) {
            // After a fail low there is no best move, so keep the one that was stored before.
            if (old.square != noSquare && (best.value <= alpha || best.square == noSquare))
                entry.square = old.square;
            if (old.worth() > entry.worth()) {
                entry = old;
            } else if (old.effort() == effort && old.lower <= entry.upper && entry.lower <= old.upper) {
                entry.lower = std::max(entry.lower, old.lower);
                entry.upper = std::min(entry.upper, old.upper);
            }
            target = &slot;
            break;
        }
        constexpr int worthOfBeingFresh = 1000;
        const int worth = old.worth() + (old.age == m_age ? worthOfBeingFresh : 0);
        if (data == 0 || worth < leastWorth) {
            leastWorth = data == 0 ? -1 : worth;
            target = &slot;
        }
    }
    entry.age = m_age;
    const auto data = std::bit_cast<std::uint64_t>(entry);
    target->check.store(key.check ^ data, std::memory_order_relaxed);
    target->data.store(data, std::memory_order_relaxed);
}

} // namespace sanban::othello
