#pragma once

#include "core/storage/file_version.h"
#include "core/storage/lock_folder.h"

namespace sanban {

/// Work that the person has not saved: a record being studied, or a position being set up.
struct Draft {
    SharedRecord record;            ///< For a position, only the game and its options.
    std::optional<Diagram> diagram; ///< Only for a position, which need not be a legal one yet.
    QString file;                   ///< The record's own file, if it has one.
    FileVersion fileVersion;
};

struct RecoveredDraft {
    QString key;
    Record record;
    std::optional<Diagram> diagram;
    QString file;
    FileVersion fileVersion;
};

/// Recovery copies of unsaved work, for one thread at a time. Each is `KEY.sanban` with `KEY.json` and any
/// `KEY.base` beside it, and is locked for as long as a running copy has it open. Calls throw RecordError.
class DraftFolder {
public:
    DraftFolder(const QString& gamesFolder, Catalog catalog);

    void save(const QString& key, const Draft& draft);
    void remove(const QString& key);
    void release(const QString& key) { m_open.erase(key); }

    /// The drafts that nobody has open, the newest first.
    QStringList abandoned() const;
    /// Opens the newest of those. One that is damaged is renamed, so that it is told of only once.
    std::optional<RecoveredDraft> recover();

private:
    struct OpenDraft {
        std::unique_ptr<QLockFile> lock;
        SharedRecord base; ///< As last written. It may be huge, and seldom changes.
    };

    QString fileOf(const QString& key, const char* extension) const {
        return m_path + u'/' + key + extension;
    }
    RecoveredDraft read(const QString& key) const;

    QString m_path;
    Catalog m_catalog;
    LockFolder m_locks;
    std::map<QString, OpenDraft> m_open;
};

} // namespace sanban
