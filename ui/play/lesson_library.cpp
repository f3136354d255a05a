#include "ui/play/lesson_library.h"

#include "core/storage/lesson_book.h"
#include "ui/common/language.h"

#include <QDir>

namespace sanban::ui {

QString textOf(const Words& words) {
    const LanguageInfo& language = languageOnScreen();
    const QString text = QString::fromStdString(words.in(language.id));
    // Words that fell back on another language have no spaces to break at.
    return language.breaksOnlyAtSpaces && words.byLanguage.contains(language.id) ? withWholeWords(text)
                                                                                 : text;
}

void LessonLibrary::whenLoaded(const Game& game, QObject* context, const Done& done) {
    if (const auto known = m_courses.find(&game); known != m_courses.end()) {
        done(Course(known->second));
        return;
    }
    const QString id = QString::fromUtf8(game.id());
    QStringList folders{":/lessons/" + id};
    if (!m_folder.isEmpty())
        folders += QDir(m_folder).filePath(id);
    GameStore& store = m_profiles.store();
    const auto reading = store.run([book = LessonBook(game, folders)] {
        QStringList troubles;
        Course course = book.course(troubles);
        return std::pair(std::move(course), troubles);
    });
    store.whenDone(reading, context, [this, &game, done](const std::pair<Course, QStringList>& read) {
        constexpr int mostTold = 3;
        m_courses[&game] = read.first;
        if (!read.second.isEmpty())
            emit trouble(tr("Lesson files that could not be read: %1").arg(read.second.size()) + '\n' +
                         read.second.mid(0, mostTold).join('\n'));
        done(read.first);
    });
}

void LessonLibrary::open(const Presentation& presentation, const std::string& lesson) {
    emit lessonWanted(&presentation, lesson);
}

} // namespace sanban::ui
