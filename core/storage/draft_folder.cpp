#include "core/storage/draft_folder.h"

#include "core/record/files.h"
#include "core/record/json_values.h"
#include "core/record/sanban_format.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sanban {
namespace {

constexpr int draftVersion = 1;

QJsonObject jsonOf(const Diagram& diagram) {
    QJsonArray cells;
    for (const Piece piece : diagram.cells)
        cells.append(
            QJsonObject{{"kind", piece.kind}, {"owner", indexOf(piece.owner)}, {"count", piece.count}});
    return {{"cells", cells}, {"toMove", indexOf(diagram.toMove)}};
}

Diagram diagramOf(const QJsonObject& object, const Game& game, const Options& options) {
    const EditRules rules = game.editRules();
    Diagram diagram = game.start(options)->diagram();
    const QJsonArray cells = object[u"cells"].toArray();
    if (cells.size() != diagram.cellCount())
        throw json::badValue("cells");
    for (int cell = 0; cell < diagram.cellCount(); ++cell) {
        const QJsonObject piece = cells[cell].toObject();
        diagram.cells[cell] = {json::indexAt(piece, "kind", -1, rules.pieceKinds),
                               bothSides[json::indexAt(piece, "owner", -1, 2)],
                               json::indexAt(piece, "count", -1, std::max(1, rules.mostInHand) + 1)};
    }
    diagram.toMove = bothSides[json::indexAt(object, "toMove", -1, 2)];
    return diagram;
}

} // namespace

DraftFolder::DraftFolder(const QString& gamesFolder, Catalog catalog)
    : m_path(gamesFolder + "/recovery"), m_catalog(std::move(catalog)), m_locks(gamesFolder + "/locks") {}

void DraftFolder::save(const QString& key, const Draft& draft) {
    OpenDraft& open = m_open[key];
    if (!open.lock || !open.lock->isLocked())
        open.lock = m_locks.tryLock(key);
    QJsonObject details{{"version", draftVersion},
                        {"file", draft.file},
                        {"digest", QString::fromLatin1(draft.fileVersion.digest.toHex())}};
    if (draft.diagram)
        details["diagram"] = jsonOf(*draft.diagram);
    inFile(fileOf(key, ".sanban"), [&] {
        QDir().mkpath(m_path);
        if (const SharedRecord& base = draft.fileVersion.record;
            base != open.base && !draft.file.isEmpty() && base) {
            writeBytes(fileOf(key, ".base"), writeSanban(*base));
            open.base = base;
        }
        // The record goes last, as it is what makes a draft count.
        writeBytes(fileOf(key, ".json"), QJsonDocument(details).toJson(QJsonDocument::Compact));
        writeBytes(fileOf(key, ".sanban"), writeSanban(*draft.record));
    });
}

void DraftFolder::remove(const QString& key) {
    for (const char* extension : {".sanban", ".json", ".base"})
        QFile::remove(fileOf(key, extension));
    release(key);
}

QStringList DraftFolder::abandoned() const {
    QStringList keys;
    for (const QFileInfo& file : QDir(m_path).entryInfoList({"*.sanban"}, QDir::Files, QDir::Time)) {
        if (const QString key = file.completeBaseName();
            !m_open.contains(key) && !m_locks.isHeldElsewhere(key))
            keys << key;
    }
    return keys;
}

std::optional<RecoveredDraft> DraftFolder::recover() {
    for (const QString& key : abandoned()) {
        auto lock = m_locks.tryLock(key);
        if (!lock)
            continue;
        const QString file = fileOf(key, ".sanban");
        try {
            RecoveredDraft draft = inFile(file, [&] { return read(key); });
            m_open[key] = {std::move(lock), draft.fileVersion.record};
            return draft;
        } catch (const RecordError& error) {
            if (error.reason() != reason::newerVersion)
                QFile::rename(file, file + ".damaged");
            throw;
        }
    }
    return std::nullopt;
}

RecoveredDraft DraftFolder::read(const QString& key) const {
    const QJsonObject details = QJsonDocument::fromJson(readBytes(fileOf(key, ".json"))).object();
    if (details[u"version"].toInt() > draftVersion)
        throw Error(reason::newerVersion);
    RecoveredDraft draft{key,
                         readSanbanFile(fileOf(key, ".sanban"), m_catalog),
                         std::nullopt,
                         details[u"file"].toString(),
                         {QByteArray::fromHex(details[u"digest"].toString().toLatin1())}};
    if (const QString base = fileOf(key, ".base"); QFile::exists(base))
        draft.fileVersion.record = std::make_shared<const Record>(readSanbanFile(base, m_catalog));
    if (details.contains(u"diagram"))
        draft.diagram = diagramOf(details[u"diagram"].toObject(), m_catalog.game(draft.record.game),
                                  draft.record.options);
    return draft;
}

} // namespace sanban
