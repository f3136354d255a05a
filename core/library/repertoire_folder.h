#pragma once

#include "core/library/repertoire.h"
#include "core/storage/file_version.h"

namespace sanban {

struct StoredRepertoire {
    QString id; ///< Its side and its file's name, as in `first/repertoire-1`.
    QString name;
    QString file;
    QByteArray digest; ///< See FileVersion.
    std::shared_ptr<const Repertoire> repertoire;
};

/// A profile's repertoires for one game. Each is an ordinary `.sanban` file in a folder `first` or `second`,
/// and its name is a detail of the record, so a person's text never becomes a path.
class RepertoireFolder {
public:
    RepertoireFolder(const QString& profileFolder, const Game& game, Catalog catalog);

    /// By name. A file that cannot be read is left where it is, and told in `troubles`.
    std::vector<StoredRepertoire> all(QStringList& troubles) const;
    /// Throws RecordError, as do the two below.
    StoredRepertoire read(const QString& id) const;
    StoredRepertoire add(Record record, const QString& name, Side side) const;
    static void remove(const QString& file);

private:
    QString m_path;
    const Game& m_game;
    Catalog m_catalog;
};

} // namespace sanban
