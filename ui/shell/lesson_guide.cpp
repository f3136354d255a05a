#include "ui/shell/lesson_guide.h"

#include "core/storage/lesson_book.h"
#include "ui/learn/course_page.h"
#include "ui/learn/lesson_offer.h"
#include "ui/learn/lesson_page.h"
#include "ui/play/lesson_library.h"
#include "ui/shell/topics.h"

namespace sanban::ui {
namespace {

/// Each profile has its own.
Setting<bool> lessonsOffered() {
    return {"lessonsOffered"};
}

} // namespace

LessonGuide::LessonGuide(Navigator& navigator, GameStarter& starter, Services& services, Banner& banner)
    : m_navigator(navigator), m_starter(starter), m_services(services), m_banner(banner) {
    connect(services.lessons, &LessonLibrary::lessonWanted, this,
            [this](const Presentation* presentation, const std::string& lesson) {
                showLesson(*presentation, lesson);
            });
    connect(services.lessons, &LessonLibrary::trouble, this, [this](const QString& message) {
        m_banner.withdraw(topic::lessons);
        m_banner.tell(topic::lessons, message);
    });
}

void LessonGuide::showMap(const Presentation& presentation) {
    m_banner.withdraw(topic::lessons);
    m_services.lessons->forget(presentation.game());
    // The store works in order, so the course has been read by the time that the progress is there.
    const auto course = std::make_shared<Course>();
    m_services.lessons->whenLoaded(presentation.game(), this,
                                   [course](const Course& read) { *course = read; });
    m_navigator.whenLoaded(m_services.store().progress(), [=, this, &presentation](const Progress& progress) {
        if (course->lessons.empty()) {
            m_banner.tell(topic::opening, tr("There are no lessons for this game yet."), Banner::Tone::Calm);
            return;
        }
        auto* page = new CoursePage(presentation, *course, progress);
        connect(page, &CoursePage::leaveWanted, &m_navigator, &Navigator::showLauncher);
        connect(page, &CoursePage::helpWanted, this,
                [this, &presentation] { m_navigator.showHelp(presentation); });
        connect(&page->map(), &CourseMap::gameWanted, this,
                [this, &presentation] { m_starter.playFirstGame(presentation); });
        connect(&page->map(), &CourseMap::lessonWanted, this,
                [=, this, &presentation](const std::string& lesson) {
                    showTask(presentation, {*course, course->find(lesson)});
                });
        m_navigator.showPage(page);
    });
}

void LessonGuide::showLesson(const Presentation& presentation, const std::string& lesson) {
    m_services.lessons->whenLoaded(presentation.game(), this, [=, this, &presentation](const Course& course) {
        m_navigator.whenSaved([=, this, &presentation] {
            // Its file may have gone since the link was shown.
            if (const auto found = course.find(lesson))
                showTask(presentation, {course, found});
            else
                showMap(presentation);
        });
    });
}

void LessonGuide::offerLessons(const Presentation& presentation) {
    if (m_services.profiles.settings().get(lessonsOffered()))
        return;
    // The new game's page is made first, because its request reached the store before this one.
    m_services.store().whenDone(
        m_services.store().progress(), this, [this, &presentation](const Progress& progress) {
            if (!progress.history.empty() || !progress.unfinished.empty() || m_navigator.session() == nullptr)
                return;
            m_services.lessons->whenLoaded(presentation.game(), m_navigator.boardPage(),
                                           [=, this, &presentation](const Course& course) {
                                               showOffer(presentation, course, progress);
                                           });
        });
}

void LessonGuide::showTask(const Presentation& presentation, const LessonPlace& place) {
    auto* page = new LessonPage(place, presentation, m_services);
    connect(page, &LessonPage::placeWanted, this,
            [this, &presentation](const LessonPlace& next) { showTask(presentation, next); });
    connect(page, &LessonPage::mapWanted, this, [this, &presentation] { showMap(presentation); });
    connect(page, &LessonPage::gameWanted, this,
            [this, &presentation] { m_starter.playFirstGame(presentation); });
    m_navigator.showBoard(page);
}

void LessonGuide::showOffer(const Presentation& presentation, const Course& course,
                            const Progress& progress) {
    const bool hasBegun = std::ranges::any_of(course.lessons, [&](const auto& lesson) {
        return starsOf(progress, presentation.game().id(), *lesson) > 0;
    });
    if (course.lessons.empty() || hasBegun || m_navigator.session() == nullptr)
        return;
    m_services.profiles.settings().set(lessonsOffered(), true);
    auto* offer = new LessonOffer(*m_navigator.boardPage());
    connect(offer, &LessonOffer::accepted, this, [=, this, &presentation] {
        // The person has made no move in this game, so it must not wait to be continued.
        m_navigator.session()->autosave().discard();
        showTask(presentation, {course, course.lessons.front()});
    });
}

} // namespace sanban::ui
