#pragma once

#include "core/learn/lesson.h"
#include "core/storage/progress.h"

#include <QStringList>

namespace sanban {

/// One game's lessons, from folders of files. Its calls read the disk, so the window makes them through
/// GameStore::run.
class LessonBook {
public:
    /// A folder need not exist. A lesson in a later folder replaces an earlier one with the same id.
    LessonBook(const Game& game, QStringList folders) : m_game(game), m_folders(std::move(folders)) {}

    /// By stage, then by folder, and then by the files' names. A file that cannot be read is left out, and
    /// told of in `troubles`.
    Course course(QStringList& troubles) const;

    /// The lessons' files in a folder, in the order of their names.
    static QStringList filesIn(const QString& folder);
    /// With the shared replies of all the folders. Throws RecordError, which names the file and the line.
    Lesson read(const QString& file) const;

private:
    std::vector<Reply> sharedRepliesIn(const QString& folder) const;
    Lesson read(const QString& file, const std::vector<Reply>& shared) const;

    const Game& m_game;
    QStringList m_folders;
};

/// The key under which GameStore::markSolved notes that a lesson was finished with so many stars.
QString lessonKey(const Lesson& lesson, int stars);
/// The most that the lesson has earned, or 0 if it was never finished.
int starsOf(const Progress& progress, std::string_view game, const Lesson& lesson);

} // namespace sanban
