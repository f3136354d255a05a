#include "core/coach/review.h"

#include "core/game/replay.h"

#include <algorithm>
#include <cmath>

namespace sanban {

std::vector<NodeId> nodesToReview(const Game& game, const Record& record, const std::vector<NodeId>& line) {
    std::vector<NodeId> nodes;
    auto state = game.start(record.options, record.start);
    for (const NodeId node : line) {
        if (node == GameTree::root)
            continue;
        const Step& step = record.tree[node].step;
        if (step.kind == Step::Kind::Move && !state->turn().isOpening && !isForcedPass(*state, step))
            nodes.push_back(node);
        applyStep(state, step, game, record.options);
    }
    return nodes;
}

ReviewSummary ReviewSummary::of(const GameTree& tree, const std::vector<NodeId>& line) {
    // A fall of this much leaves a move 37% accurate.
    constexpr double costlyFall = 150;
    ReviewSummary summary;
    std::array<double, 2> sums{};
    std::array<int, 2> counts{};
    int largestFall = -1;
    for (const NodeId node : line) {
        const auto& review = tree[node].review;
        // Where a pass was best it was nearly always forced, so it says nothing about accuracy.
        if (!review || review->best == passText)
            continue;
        const int fall = std::max(0, review->bestChance - review->chance);
        sums[indexOf(review->mover)] += 100 * std::exp(-fall / costlyFall);
        ++counts[indexOf(review->mover)];
        if (!review->isMistake())
            continue;
        summary.mistakes.push_back(node);
        if (fall >= largestFall) {
            largestFall = fall;
            summary.turningPoint = node;
        }
    }
    for (const int side : {0, 1}) {
        if (counts[side] > 0)
            summary.accuracy[side] = static_cast<int>(std::lround(sums[side] / counts[side]));
    }
    return summary;
}

} // namespace sanban
