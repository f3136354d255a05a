#include "core/dobutsu/table/ribbon.h"

#include "core/search/random.h"

#include <optional>

namespace sanban::dobutsu::ribbon {
namespace {

/// Gaussian elimination on a band matrix. None if the equations contradict each other.
std::optional<std::vector<std::uint64_t>> solve(std::span<const Entry> entries, std::size_t words) {
    std::vector<std::uint64_t> masks(words * 64);
    std::vector<std::uint8_t> sums(words * 64);
    for (const Entry& entry : entries) {
        auto [start, mask] = Row(entry.key, words);
        std::uint8_t sum = entry.bit ? 1 : 0;
        while (masks[start] != 0) {
            mask ^= masks[start];
            sum ^= sums[start];
            if (mask == 0)
                break;
            const int gap = std::countr_zero(mask);
            start += gap;
            mask >>= gap;
        }
        if (mask != 0) {
            masks[start] = mask;
            sums[start] = sum;
        } else if (sum != 0) {
            return std::nullopt;
        }
    }
    // Free bits are random, so that other keys get random bits even if every entry is zero.
    std::vector<std::uint64_t> ribbon(words);
    Random random(words);
    std::uint64_t window = 0;
    for (std::size_t word = words; word-- > 0;) {
        std::uint64_t free = random.next();
        for (std::size_t column = word * 64 + 64; column-- > word * 64; free >>= 1) {
            window <<= 1;
            window |= masks[column] == 0 ? free & 1 : parity(window & masks[column]) ^ sums[column];
        }
        ribbon[word] = window;
    }
    return ribbon;
}

} // namespace

std::vector<std::uint64_t> build(std::span<const Entry> entries) {
    // Fewer spare bits make the elimination slower, and more likely to fail.
    const std::size_t least = entries.size() / 64;
    for (std::size_t words = least + least / 14 + leastWords;; words += least / 32 + 1) {
        if (auto ribbon = solve(entries, words))
            return std::move(*ribbon);
    }
}

} // namespace sanban::dobutsu::ribbon
