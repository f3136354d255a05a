#include "core/coach/review.h"

#include "core/coach/grading.h"
#include "core/game/replay.h"

#include <algorithm>
#include <cmath>

namespace sanban {
namespace {

class Mean {
public:
    void add(double value, double weight) {
        m_sum += weight * value;
        m_weight += weight;
    }
    std::optional<int> rounded() const {
        return m_weight > 0 ? std::optional(static_cast<int>(std::lround(m_sum / m_weight))) : std::nullopt;
    }

private:
    double m_sum = 0;
    double m_weight = 0;
};

int fallOf(const Assessment& review) {
    return std::max(0, review.bestChance - review.chance);
}

int costOf(const Assessment& review) {
    return review.cost.value_or(std::max(fallOf(review), leastCostOf(review.grade)));
}

/// Where every move loses alike, as from the start of a handicap game, a move that is no worse than the rest
/// shows little skill. A game that is won on points still tells its moves apart.
double weightOf(const Assessment& review) {
    constexpr int hopeless = 10;
    constexpr double weightOfHopeless = 0.25;
    return review.bestChance <= hopeless && !review.isBad() && !review.loss ? weightOfHopeless : 1;
}

void count(const Assessment& review, SideSummary& side) {
    if (review.loss) {
        side.loss = side.loss.value_or(0) + *review.loss;
        if (review.phase == Phase::Endgame) {
            side.isEndgameExact = review.isExact && (side.isEndgameExact || !side.endgameLoss);
            side.endgameLoss = side.endgameLoss.value_or(0) + *review.loss;
        }
    }
    ++(accuracyOf(review) ? side.grades[static_cast<int>(review.grade)] : side.forced);
    side.goodFinds += review.isGoodFind ? 1 : 0;
}

/// The mistakes that mattered most come first, and of equal ones the later. A mistake that changed the
/// chances matters more than one of the same cost in a game that was already decided.
std::vector<NodeId> byImportance(const GameTree& tree, std::vector<NodeId> mistakes) {
    std::ranges::reverse(mistakes);
    std::ranges::stable_sort(mistakes, std::greater(), [&](NodeId node) {
        return fallOf(*tree[node].review) + costOf(*tree[node].review);
    });
    return mistakes;
}

std::optional<NodeId> turningPointOf(const GameTree& tree, const std::vector<NodeId>& mistakes,
                                     const Assessment& last) {
    if (mistakes.empty())
        return std::nullopt;
    // A side with this chance is still level, within the error of an estimate.
    constexpr int level = 450;
    const auto isByLoser = [&](NodeId node) {
        return tree[node].review->mover == last.mover ? last.chance < certain / 2 : last.chance > certain / 2;
    };
    const auto fallsBehind = [&](NodeId node) {
        const Assessment& review = *tree[node].review;
        return isByLoser(node) && review.bestChance >= level && review.chance < certain / 2;
    };
    if (const auto found = std::find_if(mistakes.rbegin(), mistakes.rend(), fallsBehind);
        found != mistakes.rend())
        return *found;
    const std::vector<NodeId> ranked = byImportance(tree, mistakes);
    const auto losers = std::ranges::find_if(ranked, isByLoser);
    return losers != ranked.end() ? *losers : ranked.front();
}

std::vector<NodeId> momentsOf(const GameTree& tree, const std::vector<NodeId>& reviewed,
                              const ReviewSummary& summary) {
    constexpr std::size_t mostMistakes = 4;
    std::vector<NodeId> chosen = byImportance(tree, summary.mistakes);
    std::ranges::stable_partition(chosen, [&](NodeId node) { return node == summary.turningPoint; });
    chosen.resize(std::min(chosen.size(), mostMistakes));
    for (const Side side : bothSides) {
        const auto gainAt = [&](NodeId node) {
            const Assessment& review = *tree[node].review;
            return review.mover == side && review.isGoodFind ? review.gain : -1;
        };
        if (const NodeId greatest = std::ranges::max(reviewed, {}, gainAt); gainAt(greatest) >= 0)
            chosen.push_back(greatest);
    }
    std::vector<NodeId> moments = reviewed;
    std::erase_if(moments, [&](NodeId node) { return std::ranges::count(chosen, node) == 0; });
    return moments;
}

/// How many moves a line shares with the balanced opening that Sanban began the game with, or else 0.
int balancedOpeningLength(const Game& game, const Record& record, const std::vector<NodeId>& line) {
    if (!record.wasPlayed || !record.start.empty())
        return 0;
    constexpr std::size_t longestOpening = 200;
    std::string moves;
    for (std::size_t index = 1; index < line.size() && moves.size() < longestOpening; ++index)
        moves += record.tree[line[index]].step.text + ' ';
    for (const std::string& opening : game.balancedOpenings()) {
        if (moves.starts_with(opening + ' '))
            return static_cast<int>(std::ranges::count(opening, ' ')) + 1;
    }
    return 0;
}

} // namespace

std::vector<NodeId> nodesToReview(const Game& game, const Record& record, const std::vector<NodeId>& line) {
    std::vector<NodeId> nodes;
    auto state = game.start(record.options, record.start);
    int dictated = balancedOpeningLength(game, record, line);
    for (const NodeId node : line) {
        if (node == GameTree::root)
            continue;
        const Step& step = record.tree[node].step;
        if (--dictated < 0 && step.kind == Step::Kind::Move && !state->turn().isOpening &&
            !isForcedPass(*state, step))
            nodes.push_back(node);
        applyStep(state, step, game, record.options);
    }
    return nodes;
}

std::optional<double> accuracyOf(const Assessment& review) {
    // Earlier releases did not mark forced moves. Where a pass was best, it was nearly always forced.
    if (review.isForced || (review.effort == 0 && review.best == passText))
        return std::nullopt;
    // A move of this cost is 37% accurate.
    constexpr double costly = 150;
    return 100 * std::exp(-costOf(review) / costly);
}

ReviewSummary ReviewSummary::of(const GameTree& tree, const std::vector<NodeId>& line) {
    std::vector<NodeId> reviewed = line;
    std::erase_if(reviewed, [&](NodeId node) { return !tree[node].review; });
    ReviewSummary summary;
    if (reviewed.empty())
        return summary;
    std::array<Mean, 2> overall;
    std::array<std::array<Mean, phaseIds.size()>, 2> byPhase;
    for (const NodeId node : reviewed) {
        const Assessment& review = *tree[node].review;
        const int side = indexOf(review.mover);
        count(review, summary.sides[side]);
        if (review.isMistake())
            summary.mistakes.push_back(node);
        if (const auto accuracy = accuracyOf(review)) {
            overall[side].add(*accuracy, weightOf(review));
            if (review.phase)
                byPhase[side][static_cast<int>(*review.phase)].add(*accuracy, weightOf(review));
        }
    }
    for (const int side : {0, 1}) {
        summary.accuracy[side] = overall[side].rounded();
        std::ranges::transform(byPhase[side], summary.sides[side].accuracyByPhase.begin(), &Mean::rounded);
    }
    summary.turningPoint = turningPointOf(tree, summary.mistakes, *tree[reviewed.back()].review);
    summary.moments = momentsOf(tree, reviewed, summary);
    return summary;
}

} // namespace sanban
