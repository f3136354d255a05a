#pragma once

#include "core/model/game_session.h"
#include "core/model/thinker.h"

namespace sanban {

/// Decides what the engine does for the person while no computer player needs it: first a question about the
/// position, then background tasks such as a review, and last the scores on show.
class Analyst : public QObject {
    Q_OBJECT

public:
    /// The scores to keep on show whenever there is nothing else to do.
    struct Scoring {
        int lines = 0; ///< None turns it off.
        Milliseconds time{0};
        std::string source; ///< An outside engine's player, or empty.

        bool operator==(const Scoring&) const = default;
    };
    using Question = std::function<BackgroundJob::Reply(Thinker::Context&, const State&)>;

    Analyst(GameSession& session, std::shared_ptr<Thinker> thinker);

    GameModel& model() const { return m_session.model(); }
    bool isIdle() const { return m_activity == Activity::None; }
    /// The latest for the position on show, best first. Empty while scoring is off.
    const std::vector<RankedMove>& scores() const { return m_scores; }

    void setScoring(Scoring scoring);
    /// `next` gives a task or none. One that is interrupted is asked for again.
    void setBackgroundTasks(std::function<Thinker::Task()> next);
    /// About the position on show, and only on a person's turn. It is dropped if the position changes.
    void ask(const Question& question);
    /// Scores the position again, as when the engine has new data.
    void refresh();

signals:
    void scoresChanged();
    void failed(const QString& message);

private:
    enum class Activity { None, Question, Background, Scores };

    void follow();
    void stop();
    void startNext();
    void startScoring();
    void start(Activity activity, Thinker::Task task, const PlayerId& source = {});
    void setScores(std::vector<RankedMove> scores);

    GameSession& m_session;
    std::shared_ptr<Thinker> m_thinker;
    BackgroundJob m_job;
    Activity m_activity = Activity::None;
    NodeId m_node; ///< The one that questions and scores are about.
    Scoring m_scoring;
    std::vector<RankedMove> m_scores;
    bool m_needsScores = true;
    std::function<Thinker::Task()> m_nextTask;
};

} // namespace sanban
