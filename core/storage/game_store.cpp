#include "core/storage/game_store.h"

#include "core/record/record_error.h"
#include "core/storage/achievement_log.h"

#include <utility>

namespace sanban {

using namespace std::chrono_literals;

/// The folders, and the saves that the disk has refused so far. Only the worker thread touches it.
class GameStore::Worker {
public:
    Worker(GameStore& store, const QString& folder, const Catalog& catalog)
        : m_store(store), m_catalog(catalog),
          m_games(folder, catalog, [this](const QString& message) { tellTrouble(message); }),
          m_drafts(folder, catalog), m_achievements(folder + "/achievements.jsonl") {}

    void keep(const QString& key, SharedRecord record) {
        m_unsavedGames[key] = std::move(record);
        m_toRelease.erase(key);
        saveAll();
    }

    void keepDraft(const QString& key, Draft draft) {
        m_unsavedDrafts[key] = std::move(draft);
        saveAll();
    }

    void release(const QString& key) {
        m_toRelease.insert(key);
        saveAll();
    }

    bool remove(const QString& key) {
        m_unsavedGames.erase(key);
        m_unsavedDrafts.erase(key);
        m_drafts.remove(key);
        try {
            m_games.remove(key);
        } catch (const RecordError& error) {
            tellTrouble(error.message());
            return false;
        }
        saveAll();
        return true;
    }

    AchievementLog& achievements() { return m_achievements; }
    DraftFolder& drafts() { return m_drafts; }

    /// Returns whether everything is on disk.
    bool saveAll() {
        QString failure;
        const auto succeeds = [&](const auto& save) {
            try {
                save();
                return true;
            } catch (const RecordError& error) {
                failure = error.message();
                return false;
            }
        };
        std::erase_if(m_unsavedGames,
                      [&](const auto& game) { return succeeds([&] { saveGame(game.first, game.second); }); });
        std::erase_if(m_unsavedDrafts, [&](const auto& draft) {
            return succeeds([&] { m_drafts.save(draft.first, draft.second); });
        });
        succeeds([&] { m_achievements.flush(); });
        std::erase_if(m_toRelease, [&](const QString& key) {
            if (m_unsavedGames.contains(key) || m_unsavedDrafts.contains(key))
                return false;
            m_games.release(key);
            m_drafts.release(key);
            return true;
        });
        tellOfSaving(failure);
        return failure.isEmpty();
    }

    Progress progress() {
        Progress progress{
            m_games.history(m_unsavedGames), {}, m_achievements.read(), !m_drafts.abandoned().isEmpty()};
        for (const auto& game : m_catalog.games) {
            if (unsavedUnfinished(game->id()) || m_games.hasUnfinished(game->id()))
                progress.unfinished.emplace(game->id());
        }
        return progress;
    }

    std::optional<KeptGame> resume(std::string_view game) {
        auto kept = unsavedUnfinished(game);
        if (!kept)
            kept = m_games.resume(game);
        if (!kept)
            return std::nullopt;
        m_toRelease.erase(kept->key);
        if (const auto unsaved = m_unsavedGames.find(kept->key); unsaved != m_unsavedGames.end())
            kept->record = *unsaved->second;
        return kept;
    }

    Record load(const QString& key) {
        m_toRelease.erase(key);
        const auto unsaved = m_unsavedGames.find(key);
        return unsaved != m_unsavedGames.end() ? *unsaved->second : m_games.load(key);
    }

private:
    void saveGame(const QString& key, const SharedRecord& record) {
        if (SharedRecord merged = m_games.save(key, record))
            post([key, record, merged](GameStore& store) { emit store.merged(key, record, merged); });
    }

    /// The newest unfinished game that the disk refused.
    std::optional<KeptGame> unsavedUnfinished(std::string_view game) const {
        std::optional<KeptGame> newest;
        for (const auto& [key, record] : m_unsavedGames) {
            try {
                if (record->game == game && !m_games.isOver(*record))
                    newest = KeptGame{key, *record};
            } catch (const Error&) {
                continue; // It breaks the rules, which is why it was not saved.
            }
        }
        return newest;
    }

    void tellOfSaving(const QString& failure) {
        if (std::exchange(m_isFailing, !failure.isEmpty()) == !failure.isEmpty())
            return;
        post([failure](GameStore& store) {
            if (failure.isEmpty()) {
                store.m_retryTimer.stop();
                emit store.savingResumed();
            } else {
                store.m_retryTimer.start();
                emit store.saveFailed(
                    RecordText::tr("Your work could not be saved. Sanban keeps trying. %1").arg(failure));
            }
        });
    }

    void tellTrouble(const QString& message) {
        post([message](GameStore& store) { emit store.trouble(message); });
    }

    void post(const std::function<void(GameStore&)>& call) {
        QMetaObject::invokeMethod(
            &m_store, [call, &store = m_store] { call(store); }, Qt::QueuedConnection);
    }

    GameStore& m_store;
    Catalog m_catalog;
    GameFolder m_games;
    DraftFolder m_drafts;
    AchievementLog m_achievements;
    std::map<QString, SharedRecord> m_unsavedGames;
    std::map<QString, Draft> m_unsavedDrafts;
    std::set<QString> m_toRelease;
    bool m_isFailing = false;
};

GameStore::GameStore(const QString& folder, const Catalog& catalog, QObject* parent)
    : QObject(parent), m_worker(std::make_unique<Worker>(*this, folder, catalog)) {
    m_retryTimer.setInterval(5s);
    connect(&m_retryTimer, &QTimer::timeout, this, [this] { run([this] { m_worker->saveAll(); }); });
}

GameStore::~GameStore() {
    flush();
    m_thread->waitForDone();
}

void GameStore::keep(const QString& key, SharedRecord record) {
    submitSave(key, [this, key, record = std::move(record)] { m_worker->keep(key, record); });
}

void GameStore::keepDraft(const QString& key, Draft draft) {
    submitSave(key, [this, key, draft = std::move(draft)] { m_worker->keepDraft(key, draft); });
}

void GameStore::submitSave(const QString& key, std::function<void()> save) {
    if (const auto earlier = m_replaceableSaves.find(key); earlier != m_replaceableSaves.end())
        earlier->second.cancel();
    m_replaceableSaves[key] = runOn(*m_thread, std::move(save));
}

void GameStore::discard(const QString& key) {
    remove(key);
}

void GameStore::release(const QString& key) {
    run([this, key] { m_worker->release(key); });
}

void GameStore::markSolved(std::string_view game, const QString& key) {
    run([this, game = std::string(game), key] {
        m_worker->achievements().addSolved(game, key);
        m_worker->saveAll();
    });
}

void GameStore::addAttempt(const Attempt& attempt) {
    run([this, attempt] {
        m_worker->achievements().addAttempt(attempt);
        m_worker->saveAll();
    });
}

void GameStore::importAchievements(const QString& settingsFile) {
    run([this, settingsFile] {
        m_worker->achievements().importFrom(settingsFile);
        m_worker->saveAll();
    });
}

bool GameStore::flush() {
    return run([this] { return m_worker->saveAll(); }).result();
}

QFuture<Progress> GameStore::progress() {
    return run([this] { return m_worker->progress(); });
}

QFuture<std::optional<KeptGame>> GameStore::resume(std::string_view game) {
    return run([this, game = std::string(game)] { return m_worker->resume(game); });
}

QFuture<Record> GameStore::load(const QString& key) {
    return run([this, key] { return m_worker->load(key); });
}

QFuture<bool> GameStore::remove(const QString& key) {
    return run([this, key] { return m_worker->remove(key); });
}

QFuture<std::optional<RecoveredDraft>> GameStore::recoverDraft() {
    return run([this] { return m_worker->drafts().recover(); });
}

} // namespace sanban
