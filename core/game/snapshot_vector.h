#pragma once

#include <atomic>
#include <memory>
#include <vector>

namespace sanban {

/// A growing array that can give a snapshot of itself without copying its items, so that another thread can
/// read a huge one while this thread goes on changing it. An ordinary copy is deep, as a vector's is.
///
/// Items lie in blocks. A snapshot shares them, and whoever then changes a block copies it first.
template <class Item>
class SnapshotVector {
public:
    SnapshotVector() = default;
    ~SnapshotVector() = default;
    SnapshotVector(SnapshotVector&&) noexcept = default;
    SnapshotVector& operator=(SnapshotVector&&) noexcept = default;
    SnapshotVector(const SnapshotVector& other) {
        m_blocks.reserve(other.m_blocks.size());
        for (const auto& block : other.m_blocks)
            m_blocks.push_back(std::make_shared<Block>(block->items));
    }
    SnapshotVector& operator=(const SnapshotVector& other) {
        m_blocks = SnapshotVector(other).m_blocks;
        return *this;
    }

    std::size_t size() const {
        return m_blocks.empty() ? 0 : (m_blocks.size() - 1) * blockSize + m_blocks.back()->items.size();
    }
    const Item& operator[](std::size_t index) const {
        return m_blocks[index / blockSize]->items[index % blockSize];
    }

    /// After a snapshot, this invalidates earlier references to items.
    Item& edit(std::size_t index) { return ownItems(index / blockSize)[index % blockSize]; }

    void append(Item item) {
        if (size() % blockSize == 0)
            m_blocks.push_back(std::make_shared<Block>(std::vector<Item>()));
        ownItems(m_blocks.size() - 1).push_back(std::move(item));
    }

    SnapshotVector snapshot() const {
        SnapshotVector copy;
        copy.m_blocks = m_blocks;
        for (const auto& block : m_blocks)
            block->wasShared = true;
        return copy;
    }

private:
    static constexpr std::size_t blockSize = 256;

    struct Block {
        explicit Block(std::vector<Item> content) : items(std::move(content)) {}

        std::vector<Item> items;
        /// Never cleared: a use count of one would not prove that another thread has finished reading.
        std::atomic<bool> wasShared = false;
    };

    std::vector<Item>& ownItems(std::size_t block) {
        if (m_blocks[block]->wasShared)
            m_blocks[block] = std::make_shared<Block>(m_blocks[block]->items);
        return m_blocks[block]->items;
    }

    std::vector<std::shared_ptr<Block>> m_blocks;
};

} // namespace sanban
