#include "core/dobutsu/table/policy.h"

#include "core/dobutsu/table/features.h"

#include <tuple>
#include <utility>

namespace sanban::dobutsu::policy {
namespace {

/// Returns the lower of the two. Written so that it compiles to no branch, which would often be mispredicted.
constexpr int keepHigher(int& kept, int key) {
    const int both = kept ^ key;
    kept = std::max(kept, key);
    return both ^ kept;
}

} // namespace

Ranking::Ranking(Weights weights, Layout layout, Bitboards bitboards) {
    const FeatureExtractor extractor(layout, bitboards);
    int best = none;
    int next = none;
    std::size_t count = 0;
    findMover(layout, bitboards, [&](int piece, unsigned goals) {
        const Mover mover = extractor.describe(piece);
        std::array<Weight, rowLength> scores;
        std::apply(
            [&](auto... rows) {
                for (std::size_t to = 0; to < rowLength; ++to)
                    scores[to] = static_cast<Weight>((weights[rows + to] + ...));
            },
            mover.rows);
        for (; goals != 0; goals &= goals - 1) {
            const int to = std::countr_zero(goals);
            const int score = scores[to] + weights[mover.tacticOf(to)];
            const int key = score * (1 << 16) + static_cast<int>(mover.code << 7) + (to << 3) + piece;
            m_rest[count++] = keepHigher(next, keepHigher(best, key));
        }
        return false;
    });
    m_best = best;
    m_next = next;
    m_restCount = count;
}

void Ranking::pop() {
    m_best = std::exchange(m_next, none);
    for (int& key : std::span(m_rest).first(m_restCount))
        key = keepHigher(m_next, key);
}

} // namespace sanban::dobutsu::policy
