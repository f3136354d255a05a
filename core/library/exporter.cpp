#include "core/library/exporter.h"

#include "core/record/sanban_format.h"

namespace sanban {
namespace {

void exportToFolder(Library& library, const FoundGames& games, const QDir& folder, const Monitor& monitor) {
    int number = 0;
    for (int index = 0; index < games.size(); ++index) {
        monitor.step(index, games.size());
        const QByteArray bytes = writeSanban(library.load(games.at(index)));
        QFile file;
        do {
            file.setFileName(folder.filePath(QString("game-%1.sanban").arg(++number, 6, 10, QChar(u'0'))));
        } while (file.exists());
        // These are copies, so they are not worth the wait for the disk that a saved game gets.
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly) || file.write(bytes) < 0 || !file.flush())
            throw RecordError(file.errorString()).at(QDir::toNativeSeparators(file.fileName()));
    }
}

} // namespace

QStringList exportGames(Library& library, const RecordIo& io, const FoundGames& games, const QString& path,
                        const Monitor& monitor) {
    if (games.size() == 0)
        throw RecordError(LibraryText::tr("There are no games to export."));
    QStringList losses;
    if (QFileInfo(path).isDir())
        exportToFolder(library, games, path, monitor);
    else if (games.size() > 1 && !io.holdsManyGames(games.at(0).game.toStdString(), path))
        throw RecordError(LibraryText::tr("This format holds only one game. Export to a folder instead."));
    else
        io.writeFile(
            games.size(), [&](int index) { return library.load(games.at(index)); }, path,
            [&](const QStringList& lost) { losses = lost; }, monitor);
    return losses;
}

} // namespace sanban
