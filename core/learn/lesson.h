#pragma once

#include "core/game/markup.h"
#include "core/learn/condition.h"

namespace sanban {

/// One text in several languages, in UTF-8.
struct Words {
    std::map<std::string, std::string, std::less<>> byLanguage;

    bool isEmpty() const { return byLanguage.empty(); }
    /// A missing `ja-Hira` falls back on `ja`, then on `en`, and then on whatever there is.
    std::string in(std::string_view language) const;
};

/// What is said to a wrong try that meets the conditions.
struct Reply {
    Conditions when;  ///< With none, it answers any legal move that no other reply does.
    Conditions check; ///< What the words claim besides. Only `faultsOf` looks at it.
    Words words;
    std::string marks;
    int line = 0; ///< In the lesson's file.
};

/// One of the pupil's moves in a task.
struct LessonStep {
    Words sentence;
    std::vector<Markup> marks;
    Conditions goal;  ///< True of the answers, and of no other move.
    Conditions check; ///< True of the answers too.
    std::vector<Reply> replies;
    int line = 0;
};

struct LessonTask {
    Record position;
    std::vector<std::vector<Move>> lines; ///< See Task::lines.
    std::vector<LessonStep> steps;        ///< The last one serves for any further moves.
    std::vector<std::string> hidden;      ///< The board's switches that would give the answer away.
    Words praise;
    std::vector<Markup> finalMarks;

    const LessonStep& stepAt(int index) const {
        return steps[std::min<std::size_t>(index, steps.size() - 1)];
    }
};

/// The parts of a course, in order. The first ends in a real game.
enum class Stage : std::uint8_t { First, Next, Club, Extra };

struct Lesson {
    std::string id; ///< Progress is stored under it.
    Words title;
    Stage stage = Stage::Extra;
    std::vector<std::string> teaches; ///< The ids of the coach's findings.
    std::vector<Reply> replies;       ///< For all its tasks.
    std::vector<LessonTask> tasks;
    int icon = noCell; ///< The cell that the map shows, as it is after the first task's answer.

    /// In the order in which they are tried. Feedback::remark is an index into this list.
    std::vector<const Reply*> repliesAt(const LessonStep& step) const;
    /// What a wrong or illegal try gets. Its remark is -1 if no reply suits it. Throws Error.
    Feedback feedbackOn(const LessonStep& step, const Trial& trial) const;
};

/// One game's lessons, in the order of the map.
struct Course {
    std::vector<std::shared_ptr<const Lesson>> lessons;

    /// Null if there is none.
    std::shared_ptr<const Lesson> find(std::string_view id) const;
    /// The first lesson that teaches how to avoid this finding of the coach, or null.
    std::shared_ptr<const Lesson> lessonFor(std::string_view finding) const;
    /// Null after the last.
    std::shared_ptr<const Lesson> after(const Lesson& lesson) const;
    /// Whether this is the last lesson before the first real game.
    bool leadsToGame(const Lesson& lesson) const;
};

Task taskOf(const std::shared_ptr<const Lesson>& lesson, int index);

inline constexpr int mostStars = 3;

/// For a lesson that was finished with so many wrong tries and hints.
constexpr int starsFor(int slips) {
    return slips == 0 ? mostStars : slips <= 3 ? 2 : 1;
}

} // namespace sanban
