#pragma once

#include "core/storage/file_version.h"
#include "core/storage/history_index.h"
#include "core/storage/lock_folder.h"

#include <QSet>

namespace sanban {

struct KeptGame {
    QString key;
    Record record;
};

/// The files behind a GameStore, for one thread at a time. A game is always exactly one file, which is
/// replaced atomically and renamed between `unfinished/GAME/` and `history/`. Calls throw RecordError.
class GameFolder {
public:
    /// `report` hears of files that were passed over.
    GameFolder(QString path, Catalog catalog, std::function<void(const QString&)> report);

    /// Unique, and sorts by the time at which it was made.
    static QString newKey();

    bool isOver(const Record& record) const;
    /// Returns the merged record if another running copy had changed the file, and otherwise null.
    SharedRecord save(const QString& key, const SharedRecord& record);
    /// It takes no lock, so two running copies may comment on one finished game.
    Record load(const QString& key);
    void remove(const QString& key);
    void release(const QString& key) { m_open.erase(key); }

    bool hasUnfinished(std::string_view game) const;
    std::optional<KeptGame> resume(std::string_view game);
    /// The newest first. `unsaved` games, by key, stand in for their files.
    std::vector<HistoryEntry> history(const std::map<QString, SharedRecord>& unsaved);

private:
    struct OpenGame {
        QString name;                    ///< Of its file: the key, unless that file was not ours to replace.
        std::unique_ptr<QLockFile> lock; ///< Null for a game that was only loaded.
        FileVersion seen;
    };

    QString unfinishedFolder(std::string_view game) const;
    QString unfinishedFile(std::string_view game, const QString& name) const;
    QString historyFile(const QString& name) const;
    QString fileOf(const QString& name) const;
    QString nameOf(const QString& key) const;
    QString keyOf(const QString& name) const;
    bool isLockedHere(const QString& name) const;
    OpenGame& open(const QString& key);
    OpenGame openUnderNewName() const;
    void write(const QString& name, const Record& record, const QByteArray& bytes);
    Record read(const QString& file) const;
    std::optional<Record> readOrSetAside(const QString& file);

    QString m_path;
    Catalog m_catalog;
    std::function<void(const QString&)> m_report;
    LockFolder m_locks;
    HistoryIndex m_index;
    std::map<QString, OpenGame> m_open;
    QSet<QString> m_reported;
};

} // namespace sanban
