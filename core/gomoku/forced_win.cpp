#include "core/gomoku/forced_win.h"

#include "core/gomoku/engine/threat_search.h"

#include <map>
#include <mutex>

namespace sanban::gomoku {
namespace {

/// Making one takes longer than most searches do, so each rule set's is kept from its first use.
const Evaluation& evaluationFor(const Rules& rules) {
    static std::mutex mutex;
    static std::map<RuleSet, Evaluation> evaluations;
    const std::lock_guard lock(mutex);
    return evaluations.try_emplace(rules.set, Weights::shipped(), rules).first->second;
}

Position withTurnOf(const Position& position, Side side) {
    Diagram diagram = position.diagram();
    diagram.toMove = side;
    return Position::compose(position.rules(), diagram);
}

} // namespace

ForcedWin findForcedWin(const Position& position, Side attacker, const WinQuery& query) {
    using Answer = ForcedWin::Answer;
    if (position.outcome().isOver())
        return {Answer::No};
    const Position start = withTurnOf(position, attacker);
    if (query.first && (!query.first->hasCell() || start.refusal(*query.first)))
        return {Answer::No};
    const Grid& grid = start.grid();
    const int first = query.first ? grid.pointOf(query.first->to) : noPoint;
    ThreatSearch search(Board(start, evaluationFor(start.rules())),
                        {.limits = {.nodes = std::max<std::uint64_t>(query.nodes, 1)}, .stop = query.stop});
    const ThreatSearch::Result result =
        query.by == Forcing::Fours
            ? search.proveByFours(first)
            : search.prove(query.mostThreats > 0 ? query.mostThreats : ThreatSearch::deepest, first);
    return {.answer = !result.line.empty() ? Answer::Yes
                      : result.isSettled   ? Answer::No
                                           : Answer::Unknown,
            .by = result.isByFours ? Forcing::Fours : query.by,
            .line = movesAt(grid, result.line),
            .trap = result.trap == noPoint ? noCell : grid.cellOf(result.trap),
            .nodes = search.nodes()};
}

} // namespace sanban::gomoku
