#pragma once

#include "core/record/format.h"

namespace sanban {

/// Goes up whenever a file can hold something that the release before would lose.
inline constexpr int sanbanVersion = 3;

namespace reason {
inline constexpr auto newerVersion = Reason("newer-version", "It is from a newer version of Sanban.");
} // namespace reason

Format sanbanFormat();

/// Throws RecordError, with reason::newerVersion if that is the cause, or Error.
Record readSanban(const QByteArray& json, const Catalog& catalog);
/// Throws RecordError, which names the cause but not the file.
Record readSanbanFile(const QString& path, const Catalog& catalog);
QByteArray writeSanban(const Record& record, const Monitor& monitor = {});

/// Throws RecordError if `path` holds a record that only a newer version can read.
void refuseToReplaceNewer(const QString& path);

} // namespace sanban
