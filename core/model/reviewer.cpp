#include "core/model/reviewer.h"

#include "core/coach/judge.h"
#include "core/coach/review.h"
#include "core/game/replay.h"

namespace sanban {

Reviewer::Reviewer(Analyst& analyst, Preparer& preparer)
    : m_model(analyst.model()), m_analyst(analyst), m_preparer(preparer) {
    connect(&analyst, &Analyst::failed, this, &Reviewer::cancel);
    // The data may have been made, and only not saved.
    connect(&preparer, &Preparer::failed, this,
            [this] { m_model.game().isPrepared() ? resume() : cancel(); });
    connect(&preparer, &Preparer::finished, this, &Reviewer::resume);
}

void Reviewer::start() {
    const Record& record = m_model.record();
    m_waiting = nodesToReview(m_model.game(), record, m_model.line().nodes());
    m_total = std::max<std::size_t>(m_waiting.size(), 1);
    std::erase_if(m_waiting, [&](NodeId node) { return record.tree[node].review != nullptr; });
    if (isRunning())
        m_preparer.retry();
    resume();
    emit progressed();
    if (!isRunning())
        emit finished();
}

void Reviewer::cancel() {
    if (!isRunning())
        return;
    m_waiting.clear();
    m_analyst.setBackgroundTasks({});
    emit progressed();
}

void Reviewer::resume() {
    if (isRunning())
        m_analyst.setBackgroundTasks([this] { return nextTask(); });
}

Thinker::Task Reviewer::nextTask() {
    if (m_waiting.empty() || !m_model.game().isPrepared())
        return {};
    const NodeId node = m_waiting.back();
    const GameTree::Node& entry = m_model.record().tree[node];
    const std::shared_ptr state = stateAt(m_model.game(), m_model.record(), entry.parent);
    return [this, node, state, &game = m_model.game(),
            move = state->parseMove(entry.step.text).value()](Thinker::Context& context) {
        return [this, node, assessment = assess(game, context.engine, *state, move, context.request)] {
            take(node, assessment);
        };
    };
}

void Reviewer::take(NodeId node, const Assessment& assessment) {
    m_waiting.pop_back();
    m_model.setReview(node, assessment);
    emit progressed();
    if (!isRunning())
        emit finished();
}

} // namespace sanban
