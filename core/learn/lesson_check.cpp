#include "core/learn/lesson_check.h"

#include "core/game/replay.h"

#include <algorithm>
#include <set>

namespace sanban {
namespace {

/// Walks along all the right lines of one task.
class TaskChecker {
public:
    TaskChecker(Engine& engine, const Lesson& lesson, const LessonTask& task, LessonReport& report)
        : m_engine(engine), m_lesson(lesson), m_task(task), m_report(report) {}

    void check(const State& start) {
        m_pupil = start.turn().seat();
        walk(start, 0);
        for (int index = 0; index < std::ssize(m_task.steps); ++index) {
            const LessonStep& step = m_task.steps[index];
            if (index >= m_stepsReached)
                note(step.line, "No answer is long enough to reach this step.");
            if (step.goal.empty())
                note(step.line, "There is no goal, so the answers cannot be checked.");
            for (const Reply& reply : step.replies) {
                if (!m_given.contains(&reply))
                    note(reply.line, "No wrong try gets this reply.");
            }
        }
    }

private:
    void walk(const State& state, int stepIndex) {
        const std::vector<Move> answers = continuationsOf(m_task.lines, m_played);
        const bool isPupils = state.turn().seat() == m_pupil;
        const LessonStep& step = m_task.stepAt(stepIndex);
        if (answers.empty())
            return;
        if (std::ranges::count(m_task.lines, m_played) > 0)
            note(step.line, "One answer is only the beginning of another.");
        if (isPupils) {
            m_stepsReached = std::max(m_stepsReached, stepIndex + 1);
            tryEveryMove(state, step, answers);
        } else if (answers.size() > 1) {
            note(step.line, "The answers give the opponent two different replies to one move.");
        }
        for (const Move move : answers) {
            if (state.refusal(move))
                continue;
            const auto next = state.clone();
            next->play(move);
            if (next->mustPass())
                next->play(Move::pass());
            m_played.push_back(move);
            walk(*next, stepIndex + (isPupils ? 1 : 0));
            m_played.pop_back();
        }
    }

    void tryEveryMove(const State& state, const LessonStep& step, const std::vector<Move>& answers) {
        for (const Move move : possibleTries(state)) {
            const Trial trial{state, move, &m_engine};
            const bool isAnswer = std::ranges::count(answers, move) > 0;
            ++(isAnswer ? m_report.answers : m_report.wrongTries);
            if (!step.goal.empty() && match(step.goal, trial).has_value() != isAnswer)
                note(step.line, trial,
                     isAnswer ? "is an answer, but misses the goal." : "meets the goal, but is no answer.");
            if (!isAnswer)
                checkReply(step, trial);
            else if (!step.check.empty() && !match(step.check, trial))
                note(step.line, trial, "is an answer, but fails the check.");
        }
    }

    /// The rules have words of their own for an illegal move.
    void checkReply(const LessonStep& step, const Trial& trial) {
        if (match(parseConditions(trial.state, "wins"), trial))
            note(step.line, trial, "wins the game, but is no answer.");
        const int remark = m_lesson.feedbackOn(step, trial).remark;
        if (remark < 0) {
            if (!trial.state.refusal(trial.move))
                note(step.line, trial, "gets no reply.");
            return;
        }
        const Reply* reply = m_lesson.repliesAt(step)[remark];
        m_given.insert(reply);
        if (!reply->check.empty() && !match(reply->check, trial))
            note(reply->line, trial, "gets this reply, but fails its check.");
    }

    void note(int line, const std::string& fault) {
        m_report.faults.push_back(std::to_string(line) + ": " + fault);
    }

    void note(int line, const Trial& trial, const std::string& fault) {
        note(line, trial.state.moveText(trial.move) + ' ' + fault);
    }

    Engine& m_engine;
    const Lesson& m_lesson;
    const LessonTask& m_task;
    LessonReport& m_report;
    Side m_pupil = Side::First;
    std::vector<Move> m_played;
    std::set<const Reply*> m_given;
    int m_stepsReached = 0;
};

} // namespace

LessonReport checkLesson(const Game& game, Engine& engine, const Lesson& lesson) {
    LessonReport report;
    for (const LessonTask& task : lesson.tasks)
        TaskChecker(engine, lesson, task, report).check(*stateAt(game, task.position, task.position.current));
    return report;
}

} // namespace sanban
