#pragma once

#include <cstdlib>
#include <memory>

namespace sanban::othello {

/// Zeroed memory for a table that is read at random. It starts on a page, and has huge pages where the system
/// gives them, which saves most of the misses in the processor's cache of addresses.
class LargeMemory {
public:
    /// Throws std::bad_alloc.
    explicit LargeMemory(std::size_t bytes);

    template <class Item>
    Item* as() const {
        return static_cast<Item*>(m_start);
    }

private:
    std::unique_ptr<void, decltype(&std::free)> m_block;
    void* m_start;
};

/// Starts to fetch the address into the cache, where the compiler has a way to say so.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace sanban::othello
