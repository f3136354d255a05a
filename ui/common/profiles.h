#pragma once

#include "core/storage/game_store.h"
#include "core/storage/puzzle_book.h"
#include "ui/common/settings.h"

namespace sanban::ui {

struct Profile {
    QString id;
    QString name; ///< Plain text. Only the first profile may have none.
    QString picture;
};

/// The people who use this copy of Sanban, each with their own games, progress, language and set-ups.
///
/// The first profile is the games folder and the settings themselves, so nothing that an earlier release
/// stored has to move. Each other profile is a folder `profiles/ID` inside it, with a `settings.ini` of its
/// own.
class Profiles : public QObject {
    Q_OBJECT

public:
    Profiles(Settings& shared, QString gamesFolder, Catalog catalog);

    /// In the order in which they were made. There is always one.
    std::vector<Profile> all() const { return listed(false); }
    /// Their files are all still there.
    std::vector<Profile> removed() const { return listed(true); }
    std::optional<Profile> find(const QString& id) const;
    Profile current() const { return *find(m_current); }

    /// The preferences that hold for everybody.
    Settings& shared() const { return m_shared; }
    /// The current profile's own.
    Settings& settings() const { return *m_entries.at(m_current).settings; }
    /// The current profile's own.
    QString folder() const { return m_entries.at(m_current).folder; }
    GameStore& store() { return storeOf(m_current); }
    GameStore& storeOf(const QString& id);
    PuzzleBook puzzleBook(const Game& game) const;

    /// Only while no game is open.
    void select(const QString& id);
    /// Returns its id.
    QString add(const Profile& profile, const QString& language);
    void edit(const Profile& profile, const QString& language);
    /// Does nothing to the only profile.
    void remove(const QString& id);
    void restore(const QString& id);

    /// See GameStore::flush.
    bool flush();

signals:
    /// A profile was added, changed, removed, restored or selected.
    void changed();
    void settingsFailed(const QString& message);
    /// Comes before the store is first used.
    void storeOpened(sanban::GameStore& store);

private:
    struct Entry {
        QString folder;
        Settings* settings;
        std::unique_ptr<GameStore> store;
    };

    void open(const QString& id);
    std::vector<Profile> listed(bool isRemoved) const;

    Settings& m_shared;
    QString m_gamesFolder;
    Catalog m_catalog;
    std::map<QString, Entry> m_entries;
    QString m_current;
};

} // namespace sanban::ui
