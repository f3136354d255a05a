#include "core/model/analyst.h"

#include "core/game/replay.h"

#include <QDebug>

namespace sanban {

Analyst::Analyst(GameSession& session, std::shared_ptr<Thinker> thinker)
    : m_session(session), m_thinker(std::move(thinker)), m_node(model().record().current) {
    connect(&session, &GameSession::stateChanged, this, &Analyst::follow);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        qWarning().noquote() << "The analysis failed:" << message;
        // Asking again would only fail again.
        m_needsScores = m_needsScores && m_activity != Activity::Scores;
        m_activity = Activity::None;
        emit failed(message);
    });
}

void Analyst::setScoring(Scoring scoring) {
    if (scoring == m_scoring)
        return;
    m_scoring = std::move(scoring);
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
    if (!model().isPersonsTurn())
        return;
    start(Activity::Question, [question, state = std::shared_ptr(model().state().clone())](
                                  Thinker::Context& context) { return question(context, *state); });
}

void Analyst::refresh() {
    m_needsScores = true;
    if (m_activity == Activity::Scores)
        stop();
    startNext();
}

void Analyst::follow() {
    const bool hasMoved = std::exchange(m_node, model().record().current) != model().record().current;
    if (m_session.isThinking() || (hasMoved && m_activity != Activity::Background))
        stop();
    if (hasMoved) {
        m_needsScores = true;
        setScores({});
    }
    startNext();
}

void Analyst::stop() {
    m_job.cancel();
    m_activity = Activity::None;
}

void Analyst::startNext() {
    if (!isIdle() || m_session.isThinking())
        return;
    const State& state = model().state();
    if (Thinker::Task task = m_nextTask ? m_nextTask() : Thinker::Task())
        start(Activity::Background, std::move(task));
    else if (m_needsScores && m_scoring.lines > 0 && !state.outcome().isOver() && !state.turn().isOpening)
        startScoring();
}

void Analyst::startScoring() {
    const auto score = [this, scoring = m_scoring,
                        state = std::shared_ptr(model().state().clone())](Thinker::Context& context) {
        context.request.lines = scoring.lines;
        context.request.limits.time = scoring.time;
        context.request.progress = [&](const Report& report) {
            context.job.post([this, moves = report.moves] { setScores(moves); });
        };
        return [this, moves = context.engine.search(*state, context.request).moves] {
            m_needsScores = false;
            setScores(moves);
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
            reply();
            startNext();
        };
    };
    m_thinker->start(m_job, request, run, source);
}

void Analyst::setScores(std::vector<RankedMove> scores) {
    m_scores = std::move(scores);
    emit scoresChanged();
}

} // namespace sanban
