#include "core/library/repertoire_folder.h"

#include "core/library/database.h"
#include "core/library/search_text.h"
#include "core/record/files.h"
#include "core/record/sanban_format.h"
#include "core/record/text.h"

#include <algorithm>

namespace sanban {
namespace {

constexpr const char* repertoireNameKey = "repertoire";

} // namespace

RepertoireFolder::RepertoireFolder(const QString& profileFolder, const Game& game, Catalog catalog)
    : m_path(profileFolder + "/repertoires/" + QString::fromUtf8(game.id())), m_game(game),
      m_catalog(std::move(catalog)) {}

std::vector<StoredRepertoire> RepertoireFolder::all(QStringList& troubles) const {
    std::vector<StoredRepertoire> found;
    for (const Side side : bothSides) {
        const QString sideId = QString::fromUtf8(idOf(side));
        for (const QFileInfo& file : QDir(m_path + '/' + sideId).entryInfoList({"*.sanban"}, QDir::Files)) {
            try {
                found.push_back(read(sideId + '/' + file.completeBaseName()));
            } catch (const RecordError& error) {
                troubles += error.message();
            }
        }
    }
    std::ranges::stable_sort(found, {}, [](const StoredRepertoire& stored) { return folded(stored.name); });
    return found;
}

StoredRepertoire RepertoireFolder::read(const QString& id) const {
    // The id may come from a record, so it must not lead out of the folder.
    const Side side =
        id.section(u'/', 0, 0) == QString::fromUtf8(idOf(Side::First)) ? Side::First : Side::Second;
    const QString stem = QFileInfo(id).fileName();
    const QString file = m_path + '/' + QString::fromUtf8(idOf(side)) + '/' + stem + ".sanban";
    return inFile(file, [&] {
        const QByteArray digest = digestOfFile(file);
        Record record = readSanbanFile(file, m_catalog);
        if (record.game != m_game.id())
            throw RecordError(LibraryText::tr("It is a record of another game."));
        const QString name = infoOf(record, repertoireNameKey);
        return StoredRepertoire{id, name.isEmpty() ? stem : name, file, digest,
                                std::make_shared<Repertoire>(m_game, std::move(record), side)};
    });
}

StoredRepertoire RepertoireFolder::add(Record record, const QString& name, Side side) const {
    // Only the tree is taken from a game that was played, so that all of its lines can be edited.
    Record study{record.game, record.options, record.start, {}, {}, std::move(record.tree), record.current};
    study.info[repertoireNameKey] = name.simplified().toStdString();
    const QString folder = m_path + '/' + QString::fromUtf8(idOf(side));
    QDir().mkpath(folder);
    const QString file = freeName(folder + "/repertoire.sanban");
    inFile(file, [&] { writeBytes(file, writeSanban(study)); });
    return read(QString::fromUtf8(idOf(side)) + '/' + QFileInfo(file).completeBaseName());
}

void RepertoireFolder::remove(const QString& file) {
    if (QFile old(file); !old.remove())
        throw RecordError(old.errorString()).at(QDir::toNativeSeparators(file));
}

} // namespace sanban
