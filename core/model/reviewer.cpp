#include "core/model/reviewer.h"

#include "core/coach/judge.h"
#include "core/coach/review.h"

#include <algorithm>

namespace sanban {
namespace {

constexpr int deepeningFactor = 4;
constexpr int deepestEffort = 16;

} // namespace

Reviewer::Reviewer(Analyst& analyst, Preparer& preparer)
    : m_model(analyst.model()), m_analyst(analyst), m_preparer(preparer) {
    connect(&analyst, &Analyst::failed, this, &Reviewer::cancel);
    // The data may have been made, and only not saved.
    connect(&preparer, &Preparer::failed, this,
            [this] { m_model.game().isPrepared() ? resume() : cancel(); });
    connect(&preparer, &Preparer::finished, this, &Reviewer::resume);
}

void Reviewer::start() {
    startAt(effort());
}

void Reviewer::deepen() {
    if (canDeepen())
        startAt(effort() * deepeningFactor);
}

bool Reviewer::canDeepen() const {
    return !isRunning() && effort() < deepestEffort && !std::ranges::all_of(grades(), &Assessment::isExact);
}

int Reviewer::effort() const {
    const auto all = grades();
    return all.empty() ? usualEffort
                       : std::min(std::ranges::min(all, {}, &Assessment::effort)->effort, deepestEffort);
}

/// Leaves out those of an earlier release.
std::vector<const Assessment*> Reviewer::grades() const {
    std::vector<const Assessment*> grades;
    for (const NodeId node : m_model.line().nodes()) {
        if (const auto& review = m_model.record().tree[node].review; review && review->effort > 0)
            grades.push_back(review.get());
    }
    return grades;
}

void Reviewer::startAt(int effort) {
    const Record& record = m_model.record();
    const std::vector<NodeId> line = m_model.line().nodes();
    const std::vector<NodeId> nodes = nodesToReview(m_model.game(), record, line);
    m_effort = effort;
    m_total = std::max<std::size_t>(nodes.size(), 1);
    m_waiting = movesOf(m_model.game(), record, line);
    std::erase_if(m_waiting, [&](const RecordedMove& move) {
        const auto& review = record.tree[move.node].review;
        return (review && review->effort >= effort) || std::ranges::count(nodes, move.node) == 0;
    });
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
    // Each grade is handed over as it comes, so that an interruption loses only the moves in hand.
    return [this, moves = m_waiting, effort = m_effort, &game = m_model.game()](Thinker::Context& context) {
        assessAll(game, moves, effort, reviewThreads(), context.request.stop,
                  [&](std::size_t index, const Assessment& assessment) {
                      context.job.post(
                          [this, node = moves[index].node, assessment] { take(node, assessment); });
                  });
        return [] {};
    };
}

void Reviewer::take(NodeId node, const Assessment& assessment) {
    if (std::erase_if(m_waiting, [node](const RecordedMove& move) { return move.node == node; }) == 0)
        return;
    m_model.setReview(node, assessment);
    emit progressed();
    if (!isRunning())
        emit finished();
}

} // namespace sanban
