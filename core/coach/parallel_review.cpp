#include "core/coach/parallel_review.h"

#include "core/coach/judge.h"
#include "core/game/replay.h"

#include <algorithm>
#include <future>
#include <mutex>
#include <thread>

namespace sanban {

std::vector<RecordedMove> movesOf(const Game& game, const Record& record, const std::vector<NodeId>& line) {
    std::vector<RecordedMove> moves;
    auto state = game.start(record.options, record.start);
    for (const NodeId node : line) {
        if (node == GameTree::root)
            continue;
        const Step& step = record.tree[node].step;
        if (step.kind == Step::Kind::Move)
            moves.push_back({node, state->clone(), state->parseMove(step.text).value()});
        applyStep(state, step, game, record.options);
    }
    return moves;
}

int reviewThreads() {
    constexpr int mostThreads = 8;
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, mostThreads);
}

void assessAll(const Game& game, const std::vector<RecordedMove>& moves, int effort, int threads,
               const StopFlag* stop, const std::function<void(std::size_t, const Assessment&)>& take) {
    std::atomic<std::size_t> next = 0;
    std::mutex taking;
    const auto work = [&] {
        try {
            for (std::size_t index = next++; index < moves.size(); index = next++) {
                const Assessment assessment =
                    assess(game, *moves[index].state, moves[index].move, effort, stop);
                if (stop != nullptr && *stop)
                    return;
                const std::scoped_lock lock(taking);
                take(index, assessment);
            }
        } catch (...) {
            // The other threads finish their moves, and begin no more.
            next = moves.size();
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < std::min<int>(threads, std::ssize(moves)); ++thread)
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (auto& helper : helpers)
        helper.get();
}

} // namespace sanban
