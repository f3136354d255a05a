#pragma once

#include "core/game/game.h"
#include "core/game/record.h"
#include "core/record/monitor.h"

#include <QString>

namespace sanban {

using SharedRecord = std::shared_ptr<const Record>;

/// What a `.sanban` file held when this copy of the program last read or wrote it. With it, a save notices
/// what another copy has saved since, and keeps that too.
struct FileVersion {
    QByteArray digest;   ///< Of the file's bytes. Empty if they are known to hold more than `record`.
    SharedRecord record; ///< Null if it is not known, and then the file is simply replaced.
};

/// Empty if the file cannot be read.
QByteArray digestOfFile(const QString& path);

struct PlannedSave {
    QByteArray bytes;
    FileVersion version; ///< To remember once the bytes are written.
    SharedRecord merged; ///< Null unless the bytes hold somebody else's changes as well.
};

/// Plans to write `ours` over a file, merged with whatever was saved there after `seen`. Gives nothing if the
/// file has become something that cannot be merged, such as another game. Throws RecordError.
std::optional<PlannedSave> planSave(const QString& path, const FileVersion& seen, const SharedRecord& ours,
                                    const Catalog& catalog, const Monitor& monitor = {});

/// `file` or, if that exists, the same name with the first free number before its extension.
QString freeName(const QString& file);

} // namespace sanban
