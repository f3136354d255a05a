#include "ui/learn/lesson_page.h"

#include "core/storage/lesson_book.h"
#include "ui/characters/characters.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/learn/rewards.h"
#include "ui/play/lesson_library.h"

#include <QBoxLayout>

namespace sanban::ui {

LessonPage::LessonPage(LessonPlace place, const Presentation& presentation, Services& services)
    : ExercisePage(presentation, taskOf(place.lesson, place.task), services), m_place(std::move(place)) {
    QAction* map = makeAction(
        this, "lessonMap", [this] { emit mapWanted(); }, {}, iconOf(Icon::Book));
    addToBar(map);
    QLabel* title = headingLabel(1.25, "lessonTitle");
    auto* dots = new TaskDots(static_cast<int>(m_place.lesson->tasks.size()), m_place.task);
    heading().addWidget(title, 1);
    heading().addWidget(dots);
    auto* stars = new StarRow;
    extras().addWidget(stars);
    stars->hide();
    connect(&exercise(), &Exercise::solved, this, [=, this] {
        dots->setDone(true);
        // Playing the task once more must not take back what it has earned.
        if (!isLastTask() || stars->stars() > 0)
            return;
        stars->setStars(starsFor(m_place.slips + slips()));
        stars->show();
        this->services().store().markSolved(model().game().id(), lessonKey(*m_place.lesson, stars->stars()));
    });
    keepTranslated(this, [=, this] {
        map->setText(tr("Lessons"));
        title->setText(textOf(m_place.lesson->title));
    });
    chooseSwitches();
    begin();
}

QString LessonPage::taskText() const {
    return textOf(step().sentence);
}

QString LessonPage::replyText(const Feedback& feedback) const {
    return feedback.remark < 0 ? QString()
                               : textOf(m_place.lesson->repliesAt(step())[feedback.remark]->words);
}

QString LessonPage::successText() const {
    return task().praise.isEmpty() ? tr("Well done!") : textOf(task().praise);
}

std::vector<Markup> LessonPage::markup() const {
    return exercise().isSolved() ? task().finalMarks : step().marks;
}

QString LessonPage::nextText() const {
    if (!isLastTask())
        return tr("Next");
    if (m_place.course.leadsToGame(*m_place.lesson))
        return tr("Play a real game with %1").arg(characterOf(1).name);
    return m_place.course.after(*m_place.lesson) ? tr("Next lesson") : tr("Back to the map");
}

void LessonPage::goOn() {
    const auto next = m_place.course.after(*m_place.lesson);
    if (!isLastTask())
        emit placeWanted({m_place.course, m_place.lesson, m_place.task + 1, m_place.slips + slips()});
    else if (m_place.course.leadsToGame(*m_place.lesson))
        emit gameWanted();
    else if (next)
        emit placeWanted({m_place.course, next});
    else
        emit mapWanted();
}

/// Once the task is solved, that is the step that solved it.
const LessonStep& LessonPage::step() const {
    return task().stepAt(exercise().step() - (exercise().isSolved() ? 1 : 0));
}

/// A lesson is written for the board as it first comes, whatever the profile has switched on since.
void LessonPage::chooseSwitches() {
    QStringList switchedOn;
    for (const Switch& option : presentation().switches()) {
        if (option.isOnAtFirst && std::ranges::count(task().hidden, option.name) == 0)
            switchedOn += option.name;
    }
    // The View menu then shows the truth, and the profile's preferences stay as they were.
    for (QAction* action : switchActions()) {
        const QSignalBlocker keepsPreference(action);
        action->setChecked(switchedOn.contains(action->objectName()));
    }
    view().board().setSwitches(switchedOn);
    emit switched();
}

} // namespace sanban::ui
