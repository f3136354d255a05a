#include "app/cli/commands.h"
#include "app/cli/json_lines.h"
#include "core/learn/lesson_check.h"
#include "core/record/record_error.h"
#include "core/storage/lesson_book.h"

#include <QFileInfo>
#include <QJsonArray>

namespace sanban::cli {

ExitStatus runLessons(Invocation& invocation) {
    invocation.parse();
    const Game& game = invocation.game();
    const QFileInfo path(invocation.positional(1));
    const QStringList files =
        path.isDir() ? LessonBook::filesIn(path.filePath()) : QStringList(path.filePath());
    if (files.isEmpty())
        throw RecordError(path.filePath() + ": There are no lessons in this folder.");
    const LessonBook book(game, {path.isDir() ? path.filePath() : path.path()});
    const auto engine = game.createEngine();
    ExitStatus status = Success;
    for (const QString& file : files) {
        try {
            const Lesson lesson = book.read(file);
            const LessonReport report = checkLesson(game, *engine, lesson);
            QJsonArray faults;
            for (const std::string& fault : report.faults)
                faults += QString::fromStdString(fault);
            printJson({{"lesson", QString::fromStdString(lesson.id)},
                       {"tasks", static_cast<int>(lesson.tasks.size())},
                       {"answers", report.answers},
                       {"wrongTries", report.wrongTries},
                       {"faults", faults}});
            status = faults.isEmpty() ? status : BadInput;
        } catch (const RecordError& error) {
            printJson({{"error", error.message()}});
            status = BadInput;
        }
    }
    return status;
}

} // namespace sanban::cli
