#pragma once

#include "core/dobutsu/table/numbering.h"
#include "core/dobutsu/table/thread_pool.h"
#include "core/dobutsu/table/value.h"

#include <span>

namespace sanban::dobutsu {

/// A byte for the value of every numbered layout: what the solver fills, and what a table is packed from.
class Solution {
public:
    /// From here up, a cell is undecided, and counts the safe moves that are not yet known to lose.
    static constexpr Value undecided = 200;

    using Cell = std::atomic<Value>;

    struct Address {
        int lionPair;
        std::uint32_t number;
    };

    /// A few milliseconds of work. See numbering::sliceOf.
    struct Slice {
        int number = 0;
        int lionPair = 0;
        std::span<const Frame> frames;
    };

    /// With every cell zero. Throws ThreadPool::Stopped.
    explicit Solution(const ThreadPool& pool);
    Solution(Solution&&) = default;

    /// Those that are not empty.
    const std::vector<Slice>& slices() const { return m_slices; }
    const Numbering& numbering(int lionPair) const { return m_numberings[lionPair]; }

    Cell& cell(Address address) { return m_cells[address.lionPair][address.number]; }

    /// No lion may be on its far row, and the side to move must be unable to catch the other.
    Address addressOf(Layout layout) const {
        if (numbering::handedness(layout) < 0)
            layout = layout.mirrored();
        const int lionPair = numbering::lionPairOf(layout);
        return {lionPair, m_numberings[lionPair].numberOf(layout)};
    }

    Value value(Address address) const {
        const Value value = load(address);
        return value < undecided ? value : drawn;
    }
    Value value(Layout layout) const { return value(addressOf(layout)); }
    bool endsWithin(Address address, Value plies) const { return load(address) <= plies; }

    /// Calls `visit` with each layout of the slice and its number.
    template <class Visit>
    static void forEachLayout(const Slice& slice, Visit visit) {
        for (const Frame& frame : slice.frames) {
            for (std::uint32_t number = frame.first(); number < frame.end(); ++number)
                visit(frame.layout(number), number);
        }
    }

private:
    Value load(Address address) const {
        return m_cells[address.lionPair][address.number].load(std::memory_order_relaxed);
    }

    std::array<Numbering, lionPairCount> m_numberings;
    std::array<std::vector<Cell>, lionPairCount> m_cells;
    std::vector<Slice> m_slices;
};

} // namespace sanban::dobutsu
