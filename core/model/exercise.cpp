#include "core/model/exercise.h"

#include "core/game/replay.h"
#include "core/search/level.h"

namespace sanban {
namespace {

/// The opponent in a task that has lines.
class ScriptedPlayer final : public Player {
public:
    ScriptedPlayer(const Exercise& exercise, Milliseconds pause) {
        m_timer.setSingleShot(true);
        m_timer.setInterval(pause);
        connect(&m_timer, &QTimer::timeout, this, [this, &exercise] {
            if (const std::vector<Move> moves = exercise.nextAnswers(); !moves.empty())
                emit moved(moves.front());
        });
    }

    void go(std::optional<Milliseconds> /*allowance*/) override { m_timer.start(); }
    void stop() override { m_timer.stop(); }
    /// An exercise offers no draws.
    void considerDraw() override {}

private:
    QTimer m_timer;
};

Record gameOf(const Game& game, const Task& task) {
    Record record = task.position;
    record.current = record.tree.head();
    record.seats = {};
    // A script sits in the seat of a level, so that the model refuses the person's moves on its turn.
    if (!task.lines.empty())
        record.seats[indexOf(opponent(stateAt(game, record, record.current)->turn().seat()))].player =
            levelId(1);
    return record;
}

} // namespace

Exercise::Exercise(const Game& game, Task task, const std::shared_ptr<Thinker>& thinker, Pace pace)
    : m_task(std::move(task)), m_session(game, gameOf(game, m_task), {playersFor(game, thinker, pace)}),
      m_analyst(m_session, thinker), m_adviser(m_analyst), m_start(model().head()),
      m_solver(model().state().turn().actor) {
    connect(&m_session, &GameSession::failed, this, &Exercise::failed);
    connect(&m_analyst, &Analyst::failed, this, &Exercise::failed);
    // Queued, so that the end is on show before it is judged.
    connect(&model(), &GameModel::settled, this, &Exercise::judgeLine, Qt::QueuedConnection);
}

PlayerFactory Exercise::playersFor(const Game& game, const std::shared_ptr<Thinker>& thinker, Pace pace) {
    PlayerFactory local = localPlayers(game, thinker, pace);
    if (m_task.lines.empty())
        return local;
    return [this, local, pace](const Record& record, Side seat) -> std::unique_ptr<Player> {
        if (record.seats[indexOf(seat)].isHuman())
            return local(record, seat);
        return std::make_unique<ScriptedPlayer>(*this, pace.watched);
    };
}

std::vector<Move> Exercise::nextAnswers() const {
    return continuationsOf(m_task.lines, played());
}

std::vector<Move> Exercise::played() const {
    const Line& line = model().mainLine();
    std::vector<Move> moves;
    for (int index = line.indexOf(m_start) + 1; index <= line.lastIndex(); ++index) {
        if (!line.entries[index].forced)
            moves.push_back(line.entries[index].move);
    }
    return moves;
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
    const bool isOnALine = std::ranges::count(nextAnswers(), move) > 0;
    if (!model().isPersonsTurn() || (model().state().refusal(move) && !isOnALine)) {
        m_session.submit(move);
        criticise(move);
        return;
    }
    if (!m_task.lines.empty()) {
        if (isOnALine || !m_task.prover)
            take(move, isOnALine);
        else
            prove(move);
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
    m_step = 0;
    m_session.model().goTo(m_start);
    m_session.model().playOn(model().seats());
}

void Exercise::prove(Move move) {
    m_analyst.ask(
        [this, move, step = m_step, prover = m_task.prover](Thinker::Context& context, const State& state) {
            return [this, move, rest = prover(context.engine, state, move, step, context.request)] {
                if (!rest.empty()) {
                    std::vector<Move>& line = m_task.lines.emplace_back(played());
                    line.insert(line.end(), rest.begin(), rest.end());
                }
                take(move, !rest.empty());
            };
        });
}

void Exercise::take(Move move, bool isRight) {
    emit judged(move, isRight);
    if (!isRight) {
        criticise(move);
        return;
    }
    // A line may end in a foul that the pupil was asked to find. The model refuses it, and shows why.
    const bool isFoul = model().state().refusal(move).has_value();
    ++m_step;
    m_session.submit(move);
    if (isFoul || m_task.lines.empty())
        solve();
}

void Exercise::criticise(Move move) {
    if (!m_task.critic)
        return;
    m_analyst.ask(
        [this, move, step = m_step, critic = m_task.critic](Thinker::Context& context, const State& state) {
            return [this, move, feedback = critic(context.engine, state, move, step, context.request)] {
                if (!m_isSolved)
                    emit refuted(move, feedback);
            };
        });
}

void Exercise::judgeLine() {
    if (!m_isSolved && !m_task.lines.empty() && nextAnswers().empty())
        solve();
}

void Exercise::solve() {
    m_isSolved = true;
    emit solved();
}

} // namespace sanban
