#pragma once

#include "core/storage/draft_folder.h"
#include "core/storage/game_folder.h"
#include "core/storage/progress.h"
#include "core/support/futures.h"

#include <QTimer>

namespace sanban {

/// Keeps a person's games, drafts and achievements on disk. Use it from one thread.
///
/// Every call but `flush` returns at once. One worker thread does them in the order given, so each sees all
/// that came before. A save that fails is kept in memory, and tried again on a timer.
class GameStore : public QObject {
    Q_OBJECT

public:
    /// Touches nothing until there is something to keep.
    GameStore(const QString& folder, const Catalog& catalog, QObject* parent = nullptr);
    /// Flushes, and emits nothing.
    ~GameStore() override;

    static QString newKey() { return GameFolder::newKey(); }

    /// Saves the game as unfinished or, if its main line is over, in the history, and holds it open. If
    /// another running copy is playing under that key, this copy's game gets a file of its own.
    void keep(const QString& key, SharedRecord record);
    void keep(const QString& key, Record record) {
        keep(key, std::make_shared<const Record>(std::move(record)));
    }
    /// Saves a recovery copy, and holds it open.
    void keepDraft(const QString& key, Draft draft);
    /// Deletes the game or the draft, wherever it is.
    void discard(const QString& key);
    /// Lets other running copies have the game or the draft, once it is saved.
    void release(const QString& key);

    void markSolved(std::string_view game, const QString& key);
    void addAttempt(const Attempt& attempt);
    /// See AchievementLog::importFrom.
    void importAchievements(const QString& settingsFile);

    /// Waits for the worker, and returns whether everything is on disk. Meant for quitting.
    bool flush();

    /// It includes games that the disk refused. It opens no unfinished game, so `resume` may still find that
    /// the only one is damaged.
    QFuture<Progress> progress();
    /// The last saved of the unfinished games that no other running copy has open, which is now open here.
    /// After a kill during its very last save, that game may be over.
    QFuture<std::optional<KeptGame>> resume(std::string_view game);
    /// Holds the game open, without keeping other running copies from it. Fails with RecordError.
    QFuture<Record> load(const QString& key);
    /// Deletes a game, or emits `trouble` and gives false.
    QFuture<bool> remove(const QString& key);
    /// See DraftFolder::recover.
    QFuture<std::optional<RecoveredDraft>> recoverDraft();

    /// Runs other work on the store's files in its turn.
    template <class Work>
    auto run(Work work) {
        m_replaceableSaves.clear();
        return runOn(*m_thread, std::move(work));
    }
    /// Calls `done` with the result while `context` lives. A failure is told by `trouble`.
    template <class Result, class Done>
    void whenDone(const QFuture<Result>& future, QObject* context, Done done) {
        whenFinished(future, context, std::move(done),
                     [this](const QString& message) { emit trouble(message); });
    }

    /// For a test that cannot wait the usual seconds.
    void setRetryInterval(Milliseconds interval) { m_retryTimer.setInterval(interval); }

signals:
    /// A file could not be read or deleted. The message is translated plain text.
    void trouble(const QString& message);
    /// Once for a run of failed saves.
    void saveFailed(const QString& message);
    /// All that had failed is now on disk.
    void savingResumed();
    /// `saved` was merged with what another running copy had saved. The file now holds `merged`.
    void merged(const QString& key, const sanban::SharedRecord& saved, const sanban::SharedRecord& merged);

private:
    class Worker;

    /// A newer save of the same key replaces one that has not begun.
    void submitSave(const QString& key, std::function<void()> save);

    std::unique_ptr<Worker> m_worker;
    std::unique_ptr<QThreadPool> m_thread = makeSerialPool();
    std::map<QString, QFuture<void>> m_replaceableSaves;
    QTimer m_retryTimer;
};

} // namespace sanban
