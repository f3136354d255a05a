#include "core/storage/review_trend.h"

#include "core/coach/auto_level.h"
#include "core/coach/review.h"

#include <algorithm>

namespace sanban {
namespace {

std::optional<Side> ownSideIn(const Seats& seats, std::string_view profile) {
    for (const Side side : bothSides) {
        if (seats[indexOf(side)].profile == profile)
            return side;
    }
    return personAgainstComputer(seats);
}

/// Games come newest first, so the first example of each reason is kept.
void countFaults(std::vector<ReviewTrend::Fault>& faults, const QString& key, const Record& record,
                 Side side) {
    for (const NodeId node : record.tree.mainLine()) {
        const auto& review = record.tree[node].review;
        if (!review || review->mover != side || !review->isMistake() || !review->finding)
            continue;
        const Reason reason = review->finding->reason;
        // These only restate the result, and teach nothing.
        if (std::ranges::count(finding::common, reason) > 0)
            continue;
        const auto known =
            std::ranges::find(faults, reason, [](const auto& fault) { return fault.example.reason; });
        if (known == faults.end())
            faults.push_back({*review->finding, key, node, 1});
        else
            ++known->count;
    }
}

std::optional<int> meanOf(int sum, int count) {
    return count > 0 ? std::optional((sum + count / 2) / count) : std::nullopt;
}

bool isReviewed(const Game& game, const Record& record) {
    return std::ranges::all_of(nodesToReview(game, record, record.tree.mainLine()),
                               [&](NodeId node) { return record.tree[node].review != nullptr; });
}

void addOlderGame(ReviewTrend& trend, const Game& game, const HistoryEntry& entry, Side side,
                  const Record& record) {
    if (!isReviewed(game, record)) {
        if (trend.unreviewedCount++ == 0)
            trend.newestUnreviewed = entry.key;
        return;
    }
    const ReviewSummary summary = ReviewSummary::of(record.tree, record.tree.mainLine());
    if (const auto accuracy = summary.accuracy[indexOf(side)]) {
        trend.games.insert(trend.games.begin(),
                           {entry, side, *accuracy, summary.sides[indexOf(side)].accuracyByPhase});
        countFaults(trend.faults, entry.key, record, side);
    }
}

} // namespace

QFuture<ReviewTrend> ReviewTrend::read(GameStore& store, const Game& game,
                                       const std::vector<HistoryEntry>& history, std::string_view profile) {
    std::vector<std::tuple<HistoryEntry, Side, QFuture<Record>>> own;
    for (const HistoryEntry& entry : history) {
        const auto side = entry.game == game.id() ? ownSideIn(entry.seats, profile) : std::nullopt;
        if (side && own.size() < mostGames) {
            own.emplace_back(entry, *side, store.load(entry.key));
            store.release(entry.key);
        }
    }
    // The store works in order, so every record is there by the time that this runs.
    return store.run([&game, own = std::move(own)] {
        ReviewTrend trend;
        for (const auto& [entry, side, record] : own)
            addOlderGame(trend, game, entry, side, record.result());
        std::ranges::stable_sort(trend.faults, std::greater(), &Fault::count);
        return trend;
    });
}

std::optional<int> ReviewTrend::meanAccuracy(int count, int skipped) const {
    const int end = std::max(0, static_cast<int>(games.size()) - skipped);
    const int begin = std::max(0, end - count);
    int sum = 0;
    for (int index = begin; index < end; ++index)
        sum += games[index].accuracy;
    return meanOf(sum, end - begin);
}

std::optional<int> ReviewTrend::accuracyIn(Phase phase) const {
    int sum = 0;
    int count = 0;
    for (const ReviewedGame& game : games) {
        if (const auto accuracy = game.accuracyByPhase[static_cast<int>(phase)]) {
            sum += *accuracy;
            ++count;
        }
    }
    return meanOf(sum, count);
}

} // namespace sanban
