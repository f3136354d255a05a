#pragma once

#include "core/learn/lesson.h"
#include "ui/shell/game_starter.h"

namespace sanban::ui {

struct LessonPlace;

/// Leads between a course's map, its lessons and the first game, and offers the lessons to a newcomer.
class LessonGuide : public QObject {
    Q_OBJECT

public:
    LessonGuide(Navigator& navigator, GameStarter& starter, Services& services, Banner& banner);

    void showMap(const Presentation& presentation);
    void showLesson(const Presentation& presentation, const std::string& lesson);
    /// Call it just after asking for a new game. A profile is asked once, and only if it has no games.
    void offerLessons(const Presentation& presentation);

private:
    void showTask(const Presentation& presentation, const LessonPlace& place);
    void showOffer(const Presentation& presentation, const Course& course, const Progress& progress);

    Navigator& m_navigator;
    GameStarter& m_starter;
    Services& m_services;
    Banner& m_banner;
};

} // namespace sanban::ui
