#include "core/storage/file_version.h"

#include "core/game/merge.h"
#include "core/record/files.h"
#include "core/record/sanban_format.h"

#include <QCryptographicHash>

namespace sanban {
namespace {

constexpr auto digestAlgorithm = QCryptographicHash::Sha1;

} // namespace

QByteArray digestOfFile(const QString& path) {
    QCryptographicHash hash(digestAlgorithm);
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

std::optional<PlannedSave> planSave(const QString& path, const FileVersion& seen, const SharedRecord& ours,
                                    const Catalog& catalog, const Monitor& monitor) {
    QByteArray bytes = writeSanban(*ours, monitor);
    const FileVersion written{QCryptographicHash::hash(bytes, digestAlgorithm), ours};
    const QByteArray found = seen.record ? digestOfFile(path) : QByteArray();
    if (found.isEmpty() || found == seen.digest)
        return PlannedSave{std::move(bytes), written};

    Record theirs;
    try {
        theirs = readSanbanFile(path, catalog);
    } catch (const RecordError&) {
        return std::nullopt;
    }
    if (!canMerge(*ours, theirs))
        return std::nullopt;
    const auto merged = std::make_shared<Record>(*ours);
    mergeChanges(*merged, *seen.record, theirs);
    QByteArray mergedBytes = writeSanban(*merged);
    if (mergedBytes == bytes)
        return PlannedSave{std::move(bytes), written};
    // With no digest, later saves merge again until the caller has taken in their changes.
    return PlannedSave{std::move(mergedBytes), {{}, ours}, merged};
}

QString freeName(const QString& file) {
    const QString extension = u'.' + QFileInfo(file).suffix();
    QString name = file;
    for (int number = 2; QFileInfo::exists(name); ++number)
        name = file.chopped(extension.size()) + u'-' + QString::number(number) + extension;
    return name;
}

} // namespace sanban
