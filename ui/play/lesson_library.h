#pragma once

#include "core/learn/lesson.h"
#include "ui/board/presentation.h"
#include "ui/common/profiles.h"

namespace sanban::ui {

/// A lesson's words in the language on screen.
QString textOf(const Words& words);

/// Reads each game's course when it is first needed, and passes on a page's wish to open a lesson.
class LessonLibrary : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const Course&)>;

    /// The user's own lessons lie in a folder for each game inside `folder`, which may be empty.
    LessonLibrary(Profiles& profiles, QString folder) : m_profiles(profiles), m_folder(std::move(folder)) {}

    /// Calls `done` while `context` lives: at once if the course has been read, and otherwise later.
    void whenLoaded(const Game& game, QObject* context, const Done& done);
    /// The course will be read afresh, so that a teacher sees a changed file without a restart.
    void forget(const Game& game) { m_courses.erase(&game); }
    void open(const Presentation& presentation, const std::string& lesson);

signals:
    void lessonWanted(const sanban::ui::Presentation* presentation, const std::string& lesson);
    /// Some files were left out. The message is translated plain text.
    void trouble(const QString& message);

private:
    Profiles& m_profiles;
    QString m_folder;
    std::map<const Game*, Course> m_courses;
};

} // namespace sanban::ui
