#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <vector>

namespace sanban {

/// A set of the library's games, as one bit for each id. Sets are combined 64 games at a time, so that a
/// query need not look at each game.
class GameSet {
public:
    static constexpr std::size_t wordBits = 64;

    GameSet() = default;
    /// Empty, with room for the ids below `idLimit`. Sets that are combined must have the same room.
    explicit GameSet(std::size_t idLimit) : m_words(idLimit / wordBits + 1) {}

    void insert(std::size_t id) { m_words[id / wordBits] |= std::uint64_t{1} << id % wordBits; }
    bool contains(std::size_t id) const { return (word(id / wordBits) >> id % wordBits & 1) != 0; }
    /// The bits of the ids from `index * wordBits`.
    std::uint64_t word(std::size_t index) const { return index < m_words.size() ? m_words[index] : 0; }

    int size() const {
        int count = 0;
        for (const std::uint64_t bits : m_words)
            count += std::popcount(bits);
        return count;
    }

    GameSet& operator&=(const GameSet& other) { return combine(other, std::bit_and()); }
    GameSet& operator|=(const GameSet& other) { return combine(other, std::bit_or()); }
    /// Exchanges the ids that it has for those that it has room for but lacks.
    void invert() { std::ranges::transform(m_words, m_words.begin(), std::bit_not()); }

private:
    template <class Operation>
    GameSet& combine(const GameSet& other, Operation operation) {
        std::ranges::transform(m_words, other.m_words, m_words.begin(), operation);
        return *this;
    }

    std::vector<std::uint64_t> m_words;
};

} // namespace sanban
