#pragma once

#include "core/coach/task.h"
#include "core/model/adviser.h"
#include "core/model/engine_player.h"

namespace sanban {

/// A Task being worked on, in a game of its own that is never saved. A wrong move is judged and not played.
class Exercise : public QObject {
    Q_OBJECT

public:
    Exercise(const Game& game, Task task, const std::shared_ptr<Thinker>& thinker, Pace pace);

    const Task& task() const { return m_task; }
    const GameModel& model() const { return m_session.model(); }
    Adviser& adviser() { return m_adviser; }
    Side solver() const { return m_solver; }
    bool isSolved() const { return m_isSolved; }
    /// The task's own answer, if it has a legal one.
    std::optional<Move> answer() const;
    /// How many right moves the person has made.
    int step() const { return m_step; }
    /// The moves with which the task's lines go on from here. Empty if it has no lines.
    std::vector<Move> nextAnswers() const;

    /// An illegal move is told by GameModel::illegalMove, and any other by `judged`.
    void attempt(Move move);
    /// Back to the task's position, unsolved.
    void restart();

signals:
    /// A right move is played just after this.
    void judged(sanban::Move move, bool isRight);
    /// What the task's critic, if it has one, says of a wrong or illegal try.
    void refuted(sanban::Move move, const sanban::Feedback& feedback);
    void solved();
    void failed(const QString& message);

private:
    PlayerFactory playersFor(const Game& game, const std::shared_ptr<Thinker>& thinker, Pace pace);
    std::vector<Move> played() const;
    void prove(Move move);
    void take(Move move, bool isRight);
    void criticise(Move move);
    void judgeLine();
    void solve();

    Task m_task;
    GameSession m_session;
    Analyst m_analyst;
    Adviser m_adviser;
    NodeId m_start;
    Side m_solver;
    int m_step = 0;
    bool m_isSolved = false;
};

} // namespace sanban
