#include "core/model/exercise.h"

#include "core/game/replay.h"

namespace sanban {
namespace {

Record gameOf(const Game& game, const Task& task) {
    Record record = task.position;
    record.current = record.tree.head();
    record.seats = {};
    if (task.defender)
        record.seats[indexOf(opponent(stateAt(game, record, record.current)->turn().seat()))].player =
            *task.defender;
    return record;
}

} // namespace

Exercise::Exercise(const Game& game, Task task, const std::shared_ptr<Thinker>& thinker, Pace pace)
    : m_task(std::move(task)), m_session(game, gameOf(game, m_task), {localPlayers(game, thinker, pace)}),
      m_analyst(m_session, thinker), m_adviser(m_analyst), m_start(model().head()),
      m_solver(model().state().sideToMove()) {
    connect(&m_session, &GameSession::failed, this, &Exercise::failed);
    connect(&m_analyst, &Analyst::failed, this, &Exercise::failed);
    // Queued, so that the end is on show before it is judged.
    connect(&model(), &GameModel::finished, this, &Exercise::judgeEnd, Qt::QueuedConnection);
}

std::optional<Move> Exercise::answer() const {
    const auto state = stateAt(model().game(), model().record(), m_start);
    // The answer may come from a file, which can say anything.
    const auto move = state->parseMove(m_task.answer);
    return move && !state->refusal(*move) ? move : std::nullopt;
}

void Exercise::attempt(Move move) {
    if (m_isSolved)
        return;
    if (!model().isPersonsTurn() || model().state().refusal(move)) {
        m_session.submit(move);
        return;
    }
    m_analyst.ask([this, move, judge = m_task.judge](Thinker::Context& context, const State& state) {
        return [this, move, isRight = judge(context.engine, state, move, context.request)] {
            take(move, isRight);
        };
    });
}

void Exercise::restart() {
    m_isSolved = false;
    m_session.model().goTo(m_start);
    m_session.model().playOn(model().seats());
}

void Exercise::take(Move move, bool isRight) {
    emit judged(move, isRight);
    if (!isRight)
        return;
    m_session.submit(move);
    if (!m_task.defender)
        solve();
}

void Exercise::judgeEnd() {
    if (!m_task.defender || !model().isFinished())
        return;
    if (model().headState().outcome().winner() == m_solver)
        solve();
    else
        emit missed();
}

void Exercise::solve() {
    m_isSolved = true;
    emit solved();
}

} // namespace sanban
