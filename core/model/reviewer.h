#pragma once

#include "core/model/analyst.h"
#include "core/model/preparer.h"

namespace sanban {

/// Grades the moves of the line on show that have no grade yet, and puts each result in the record. Grades
/// are kept for good, so it first waits for all of the engine's data, and gives up if that cannot be made.
class Reviewer : public QObject {
    Q_OBJECT

public:
    Reviewer(Analyst& analyst, Preparer& preparer);

    void start();
    /// What is graded so far is kept.
    void cancel();
    bool isRunning() const { return !m_waiting.empty(); }
    double progress() const {
        return 1 - static_cast<double>(m_waiting.size()) / static_cast<double>(m_total);
    }

signals:
    void progressed();
    void finished();

private:
    void resume();
    Thinker::Task nextTask();
    void take(NodeId node, const Assessment& assessment);

    GameModel& m_model;
    Analyst& m_analyst;
    Preparer& m_preparer;
    std::vector<NodeId> m_waiting; ///< Taken from the end, so that the engine knows what came of each move.
    std::size_t m_total = 1;
};

} // namespace sanban
