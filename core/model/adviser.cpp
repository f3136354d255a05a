#include "core/model/adviser.h"

namespace sanban {

using namespace std::chrono_literals;

void Adviser::askHint() {
    m_analyst.model().markHelped();
    m_analyst.ask([this](Thinker::Context& context, const State& state) {
        context.request.limits.time = 700ms;
        return [this, hint = context.engine.search(state, context.request).moves.front()] {
            emit hintFound(hint);
        };
    });
}

void Adviser::askWin() {
    m_analyst.model().markHelped();
    m_analyst.ask([this](Thinker::Context& context, const State& state) -> BackgroundJob::Reply {
        // A win by forcing moves is the easiest to follow, so it is looked for first.
        for (const Goal goal : {Goal::ForcedWin, Goal::Solve}) {
            context.request.goal = goal;
            context.request.limits.time = 2s;
            if (const RankedMove best = context.engine.search(state, context.request).moves.front();
                best.score.verdict == Verdict::Win)
                return [this, best] { emit winFound(best.line); };
        }
        return [this] { emit winFound({}); };
    });
}

} // namespace sanban
