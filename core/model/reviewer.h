#pragma once

#include "core/coach/parallel_review.h"
#include "core/model/analyst.h"
#include "core/model/preparer.h"

namespace sanban {

/// Grades the moves of the line on show, on all cores, and puts each result in the record. Grades are kept,
/// so it first waits for all of the engine's data, and gives up if that cannot be made.
class Reviewer : public QObject {
    Q_OBJECT

public:
    Reviewer(Analyst& analyst, Preparer& preparer);

    /// Grades the moves that have no grade yet, or only one from an earlier release.
    void start();
    /// Grades the line again with four times the search.
    void deepen();
    /// False while it runs, at the greatest effort, and when every grade is proved.
    bool canDeepen() const;
    /// The least effort among the line's grades. See Assessment::effort.
    int effort() const;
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
    void startAt(int effort);
    std::vector<const Assessment*> grades() const;
    void resume();
    Thinker::Task nextTask();
    void take(NodeId node, const Assessment& assessment);

    GameModel& m_model;
    Analyst& m_analyst;
    Preparer& m_preparer;
    std::vector<RecordedMove> m_waiting;
    int m_effort = 0;
    std::size_t m_total = 1;
};

} // namespace sanban
