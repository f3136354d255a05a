#include "core/storage/lesson_book.h"

#include "core/learn/lesson_format.h"
#include "core/record/encoding.h"
#include "core/record/files.h"
#include "core/support/words.h"

#include <QRegularExpression>

#include <algorithm>

namespace sanban {
namespace {

constexpr const char* repliesFile = "replies.txt";

/// Gives a file's text to `parse`, and puts the file's name before the line's number in what that throws.
template <class Parse>
auto parseFile(const QString& file, const Parse& parse) {
    const std::string text = inFile(file, [&] { return decodeText(readBytes(file)).toStdString(); });
    try {
        return parse(text);
    } catch (const Error& error) {
        throw RecordError(QDir::toNativeSeparators(file) + ':' + wordsOf(error));
    }
}

/// The number in front only orders the files, so that a lesson can be moved without losing its stars.
std::string idOf(const QString& file) {
    return QFileInfo(file).completeBaseName().remove(QRegularExpression("^[0-9]+-")).toStdString();
}

} // namespace

Course LessonBook::course(QStringList& troubles) const {
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const RecordError& error) {
            troubles += error.message();
        }
    };
    std::vector<Reply> shared;
    for (const QString& folder : m_folders)
        attempt([&] { std::ranges::copy(sharedRepliesIn(folder), std::inserter(shared, shared.begin())); });
    Course course;
    for (const QString& folder : m_folders) {
        QStringList ids;
        for (const QString& file : filesIn(folder)) {
            attempt([&] {
                if (ids.contains(QString::fromStdString(idOf(file))))
                    throw RecordError(RecordText::tr("Another lesson in this folder has the same name."))
                        .at(QDir::toNativeSeparators(file));
                ids += QString::fromStdString(idOf(file));
                const auto lesson = std::make_shared<const Lesson>(read(file, shared));
                const auto replaced = std::ranges::find(course.lessons, lesson->id, &Lesson::id);
                (replaced != course.lessons.end() ? *replaced : course.lessons.emplace_back()) = lesson;
            });
        }
    }
    std::ranges::stable_sort(course.lessons, {}, &Lesson::stage);
    return course;
}

QStringList LessonBook::filesIn(const QString& folder) {
    QStringList files;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.txt"}, QDir::Files, QDir::Name)) {
        if (file.fileName() != repliesFile)
            files += file.filePath();
    }
    return files;
}

Lesson LessonBook::read(const QString& file) const {
    std::vector<Reply> shared;
    for (const QString& folder : m_folders)
        std::ranges::copy(sharedRepliesIn(folder), std::inserter(shared, shared.begin()));
    return read(file, shared);
}

std::vector<Reply> LessonBook::sharedRepliesIn(const QString& folder) const {
    const QString file = QDir(folder).filePath(repliesFile);
    if (!QFileInfo::exists(file))
        return {};
    return parseFile(file, [this](std::string_view text) { return parseReplies(m_game, text); });
}

Lesson LessonBook::read(const QString& file, const std::vector<Reply>& shared) const {
    Lesson lesson = parseFile(file, [this](std::string_view text) { return parseLesson(m_game, text); });
    lesson.id = idOf(file);
    lesson.replies.insert(lesson.replies.end(), shared.begin(), shared.end());
    return lesson;
}

QString lessonKey(const Lesson& lesson, int stars) {
    return QString::fromStdString("lesson:" + lesson.id + ':' + std::to_string(stars));
}

int starsOf(const Progress& progress, std::string_view game, const Lesson& lesson) {
    int stars = mostStars;
    while (stars > 0 && !progress.isSolved(game, lessonKey(lesson, stars)))
        --stars;
    return stars;
}

} // namespace sanban
