#pragma once

#include "core/learn/lesson.h"
#include "ui/learn/exercise_page.h"

namespace sanban::ui {

/// Where a pupil stands in a course.
struct LessonPlace {
    Course course;
    std::shared_ptr<const Lesson> lesson;
    int task = 0;
    int slips = 0; ///< In the lesson's earlier tasks.
};

/// One task of a lesson. Solving the last one earns the lesson's stars.
class LessonPage : public ExercisePage {
    Q_OBJECT

public:
    LessonPage(LessonPlace place, const Presentation& presentation, Services& services);

    const LessonPlace& place() const { return m_place; }

signals:
    void placeWanted(const sanban::ui::LessonPlace& place);
    void mapWanted();
    /// The first lessons are over, and the pupil is ready for a game against level 1.
    void gameWanted();

protected:
    QString taskText() const override;
    QString replyText(const Feedback& feedback) const override;
    QString successText() const override;
    std::vector<Markup> markup() const override;
    QString nextText() const override;
    void goOn() override;

private:
    const LessonTask& task() const { return m_place.lesson->tasks[m_place.task]; }
    const LessonStep& step() const;
    bool isLastTask() const { return m_place.task + 1 == std::ssize(m_place.lesson->tasks); }
    void chooseSwitches();

    LessonPlace m_place;
};

} // namespace sanban::ui
