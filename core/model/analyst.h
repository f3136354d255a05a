#pragma once

#include "core/model/game_session.h"
#include "core/model/thinker.h"
#include "core/model/ticker.h"
#include "core/search/status.h"

namespace sanban {

/// Decides what the engine does for the person while no computer player needs it: first a question about the
/// position, then background tasks such as a review, and last the scores on show.
class Analyst : public QObject {
    Q_OBJECT

public:
    /// The scores to keep on show whenever there is nothing else to do.
    struct Scoring {
        int lines = 0;        ///< None turns it off.
        Milliseconds time{0}; ///< 0 means no limit.
        std::string source;   ///< An outside engine's player, or empty.
        // These two hold for all that the thinker does, even while scoring is off.
        int threads = 0;   ///< 0 means the thinker's own number.
        int megabytes = 0; ///< For the hash table. 0 means the engine's usual size.

        bool operator==(const Scoring&) const = default;
    };
    using Question = std::function<BackgroundJob::Reply(Thinker::Context&, const State&)>;

    Analyst(GameSession& session, std::shared_ptr<Thinker> thinker);

    GameModel& model() const { return m_session.model(); }
    bool isIdle() const { return m_activity == Activity::None; }
    /// The latest for the position on show, best first. Empty while scoring is off. They are the values to
    /// the person who acts, who under an opening rule need not be the side to move.
    const std::vector<RankedMove>& scores() const { return m_scores; }
    /// Of the search that gave those scores.
    const SearchStatus& status() const { return m_status; }
    /// Whether the scores are still being improved.
    bool isScoring() const { return m_activity == Activity::Scores; }
    bool isAsking() const { return m_activity == Activity::Question; }

    void setScoring(Scoring scoring);
    /// `next` gives a task or none. One that is interrupted is asked for again.
    void setBackgroundTasks(std::function<Thinker::Task()> next);
    /// About the position on show, and only on a person's turn. It is dropped if the position changes.
    void ask(const Question& question);
    /// Stops the question that is running, if there is one.
    void dropQuestion();
    /// Scores the position again, as when the engine has new data.
    void refresh();

signals:
    /// Also tells of `status` and `isScoring`.
    void scoresChanged();
    /// A question ended with no answer: it was stopped or replaced, or it failed.
    void questionDropped();
    void failed(const QString& message);

private:
    enum class Activity { None, Question, Background, Scores };

    void follow();
    void stop();
    void startNext();
    void startScoring();
    void start(Activity activity, Thinker::Task task, const PlayerId& source = {});
    void setScores(std::vector<RankedMove> scores, SearchStatus status = {});

    GameSession& m_session;
    std::shared_ptr<Thinker> m_thinker;
    BackgroundJob m_job;
    Activity m_activity = Activity::None;
    NodeId m_node;          ///< The one that questions and scores are about.
    std::string m_position; ///< Its text, as an edit may give a node another position.
    Scoring m_scoring;
    std::vector<RankedMove> m_scores;
    SearchStatus m_status;
    Ticker m_ticker;
    bool m_needsScores = true;
    std::function<Thinker::Task()> m_nextTask;
};

} // namespace sanban
