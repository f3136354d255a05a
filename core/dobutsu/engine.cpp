#include "core/dobutsu/engine.h"

#include "core/dobutsu/prober.h"
#include "core/dobutsu/search_node.h"
#include "core/dobutsu/table_search.h"
#include "core/search/plain_search.h"

namespace sanban::dobutsu {
namespace {

/// A search can seldom prove a draw, so a request with no limits gets one that ends it after a few seconds.
Report solveBySearch(const Position& position, Request request) {
    constexpr std::uint64_t mostNodes = 20'000'000;
    if (request.limits.nodes == 0 && request.limits.time.count() == 0)
        request.limits.nodes = mostNodes;
    Report report = PlainSearch(SearchNode(position), request).run();
    if (report.moves.empty() || !report.moves.front().score.plies)
        return report;
    const Score best = report.moves.front().score;
    const std::size_t lines = std::exchange(request.lines, allMoves);
    request.limits = {.depth = best.plies.value_or(0)};
    request.progress = {};
    Report all = PlainSearch(SearchNode(position), request).run();
    if (all.moves.front().score.value != best.value)
        return report;
    const std::size_t ties =
        std::ranges::count(all.moves, best.value, [](const RankedMove& move) { return move.score.value; });
    all.moves.resize(std::clamp(lines, ties, all.moves.size()));
    all.nodes += report.nodes;
    return all;
}

} // namespace

Engine::Engine(std::shared_ptr<TableStore> store) : m_store(std::move(store)) {}

Engine::~Engine() = default;

Report Engine::search(const Position& position, const Request& request) {
    if (request.goal != Goal::Repeat && Layout::of(position.board()) && findTable(request))
        return searchTable(*m_prober, position, request);
    if (request.goal == Goal::Solve)
        return solveBySearch(position, request);
    return PlainSearch(SearchNode(position), request).run();
}

bool Engine::findTable(const Request& request) {
    if (m_prober)
        return true;
    auto table = m_store->table();
    if (!table && request.goal == Goal::Solve) {
        const StopFlag never = false;
        m_store->prepare(request.stop != nullptr ? *request.stop : never, {});
        table = m_store->table();
    }
    if (table)
        m_prober = std::make_unique<Prober>(std::move(table));
    return m_prober != nullptr;
}

} // namespace sanban::dobutsu
