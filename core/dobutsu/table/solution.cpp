#include "core/dobutsu/table/solution.h"

namespace sanban::dobutsu {

Solution::Solution(const ThreadPool& pool) {
    pool.parallelFor(lionPairCount, [this](std::size_t lionPair) {
        m_numberings[lionPair] = Numbering(static_cast<int>(lionPair));
        m_cells[lionPair] = std::vector<Cell>(m_numberings[lionPair].size());
    });
    const auto sliceOf = [](const Frame& frame) { return numbering::sliceOf(frame.layout(frame.first())); };
    for (int lionPair = 0; lionPair < lionPairCount; ++lionPair) {
        for (std::span rest = m_numberings[lionPair].frames(); !rest.empty();) {
            const int number = sliceOf(rest.front());
            m_slices.push_back(
                {number, lionPair, {rest.begin(), std::ranges::upper_bound(rest, number, {}, sliceOf)}});
            rest = rest.subspan(m_slices.back().frames.size());
        }
    }
}

} // namespace sanban::dobutsu
