#include "core/model/analyst.h"

#include "core/game/replay.h"

#include <QDebug>

namespace sanban {

Analyst::Analyst(GameSession& session, std::shared_ptr<Thinker> thinker)
    : m_session(session), m_thinker(std::move(thinker)), m_node(model().record().current),
      m_position(model().state().text()) {
    connect(&session, &GameSession::stateChanged, this, &Analyst::follow);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        qWarning().noquote() << "The analysis failed:" << message;
        // Asking again would only fail again.
        m_needsScores = m_needsScores && m_activity != Activity::Scores;
        stop();
        emit failed(message);
    });
}

void Analyst::setScoring(Scoring scoring) {
    if (scoring == m_scoring)
        return;
    m_scoring = std::move(scoring);
    m_thinker->setResources(m_scoring.threads, static_cast<std::size_t>(std::max(m_scoring.megabytes, 0))
                                                   << 20);
    setScores({});
    refresh();
}

void Analyst::setBackgroundTasks(std::function<Thinker::Task()> next) {
    m_nextTask = std::move(next);
    if (m_activity != Activity::Question)
        stop();
    startNext();
}

void Analyst::ask(const Question& question) {
    if (!model().isPersonsTurn() || !m_session.allowsHelp())
        return;
    stop();
    start(Activity::Question, [question, state = std::shared_ptr(model().state().clone())](
                                  Thinker::Context& context) { return question(context, *state); });
}

void Analyst::dropQuestion() {
    if (!isAsking())
        return;
    stop();
    startNext();
}

void Analyst::refresh() {
    m_needsScores = true;
    if (m_activity == Activity::Scores)
        stop();
    startNext();
}

void Analyst::follow() {
    const NodeId node = model().record().current;
    std::string position = model().state().text();
    const bool hasMoved = node != m_node || position != m_position;
    m_node = node;
    m_position = std::move(position);
    // The scores are cleared in silence first, so that nobody is told of them in the new position.
    if (hasMoved) {
        m_needsScores = true;
        m_scores.clear();
        m_status = {};
    }
    const bool wasScoring = isScoring();
    if (m_session.isThinking() || (hasMoved && m_activity != Activity::Background))
        stop();
    if (hasMoved && !wasScoring)
        emit scoresChanged();
    startNext();
}

void Analyst::stop() {
    m_job.cancel();
    m_ticker.stop();
    const Activity stopped = std::exchange(m_activity, Activity::None);
    if (stopped == Activity::Question)
        emit questionDropped();
    else if (stopped == Activity::Scores)
        emit scoresChanged();
}

void Analyst::startNext() {
    if (!isIdle() || m_session.isThinking() || !m_session.allowsHelp())
        return;
    const State& state = model().state();
    if (Thinker::Task task = m_nextTask ? m_nextTask() : Thinker::Task())
        start(Activity::Background, std::move(task));
    else if (m_needsScores && m_scoring.lines > 0 && !state.outcome().isOver())
        startScoring();
}

void Analyst::startScoring() {
    const auto score = [this, scoring = m_scoring, show = m_ticker.start(),
                        state = std::shared_ptr(model().state().clone())](Thinker::Context& context) {
        const Stopwatch stopwatch;
        const auto showing = [&](const Report& report) {
            return [this, moves = report.moves,
                    status = SearchStatus{report.depth, report.nodes, stopwatch.elapsed()}] {
                setScores(moves, status);
            };
        };
        context.request.lines = scoring.lines;
        context.request.limits.time = scoring.time;
        context.request.isEndless = scoring.time.count() == 0;
        context.request.progress = [&](const Report& report) { show(showing(report)); };
        return [this, showLast = showing(context.engine.search(*state, context.request))] {
            m_needsScores = false;
            showLast();
        };
    };
    start(Activity::Scores, score, PlayerId::parse(m_scoring.source));
    model().markHelped();
}

void Analyst::start(Activity activity, Thinker::Task task, const PlayerId& source) {
    m_activity = activity;
    Request request = m_thinker->nextRequest();
    request.positionLine = positionLineAt(model().record(), model().record().current);
    const auto run = [this, task = std::move(task)](Thinker::Context& context) {
        return [this, reply = task(context)] {
            m_activity = Activity::None;
            m_ticker.stop();
            reply();
            startNext();
        };
    };
    m_thinker->start(m_job, request, run, source);
}

void Analyst::setScores(std::vector<RankedMove> scores, SearchStatus status) {
    m_scores = std::move(scores);
    m_status = status;
    emit scoresChanged();
}

} // namespace sanban
