#pragma once

#include "ui/learn/course_map.h"

namespace sanban::ui {

/// One game's map of lessons, with the profile's stars.
class CoursePage : public QWidget {
    Q_OBJECT

public:
    /// The course must have a lesson.
    CoursePage(const Presentation& presentation, const Course& course, const Progress& progress);

    CourseMap& map() const { return *m_map; }

signals:
    void leaveWanted();
    void helpWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    CourseMap* m_map;
};

} // namespace sanban::ui
