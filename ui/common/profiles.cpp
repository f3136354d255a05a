#include "ui/common/profiles.h"

#include <QDir>

namespace sanban::ui {
namespace {

/// It sorts before every id that GameStore::newKey makes.
const char* const firstId = "1";

const Setting<QString> nameSetting{"profile/name"};
const Setting<QString> pictureSetting{"profile/picture", "cap"};
const Setting<bool> removedSetting{"profile/removed"};
const Setting<QString> currentSetting{"currentProfile", firstId};

} // namespace

Profiles::Profiles(Settings& shared, QString gamesFolder, Catalog catalog)
    : m_shared(shared), m_gamesFolder(std::move(gamesFolder)), m_catalog(std::move(catalog)) {
    m_entries[firstId] = {m_gamesFolder, &shared};
    // Someone who has been playing without it should not suddenly be asked about their moves.
    if (shared.isFromFirstRelease())
        shared.set(setting::safetyNet, "off");
    for (const QString& id : QDir(m_gamesFolder + "/profiles").entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        open(id);
    // Two running copies may each have removed the other's last profile.
    if (all().empty())
        shared.set(removedSetting, false);
    m_current = shared.get(currentSetting);
    if (std::ranges::count(all(), m_current, &Profile::id) == 0)
        m_current = all().front().id;
}

std::optional<Profile> Profiles::find(const QString& id) const {
    const auto entry = m_entries.find(id);
    if (entry == m_entries.end())
        return std::nullopt;
    return Profile{id, entry->second.settings->get(nameSetting), entry->second.settings->get(pictureSetting)};
}

GameStore& Profiles::storeOf(const QString& id) {
    Entry& entry = m_entries.at(id);
    if (!entry.store) {
        entry.store = std::make_unique<GameStore>(entry.folder, m_catalog);
        emit storeOpened(*entry.store);
        if (id == firstId)
            entry.store->importAchievements(m_shared.file());
    }
    return *entry.store;
}

PuzzleBook Profiles::puzzleBook(const Game& game) const {
    const QString id = QString::fromUtf8(game.id());
    return {game, m_catalog, ":/puzzles/" + id + ".txt", m_entries.at(m_current).folder + "/puzzles/" + id};
}

void Profiles::select(const QString& id) {
    m_current = id;
    m_shared.set(currentSetting, id);
    emit changed();
}

QString Profiles::add(const Profile& profile, const QString& language) {
    QString id = GameStore::newKey();
    open(id);
    edit({id, profile.name, profile.picture}, language);
    return id;
}

void Profiles::edit(const Profile& profile, const QString& language) {
    Settings& own = *m_entries.at(profile.id).settings;
    own.set(nameSetting, profile.name);
    own.set(pictureSetting, profile.picture);
    own.set(setting::language, language);
    emit changed();
}

void Profiles::remove(const QString& id) {
    if (all().size() == 1)
        return;
    m_entries.at(id).settings->set(removedSetting, true);
    select(id == m_current ? all().front().id : m_current);
}

void Profiles::restore(const QString& id) {
    m_entries.at(id).settings->set(removedSetting, false);
    emit changed();
}

bool Profiles::flush() {
    bool isSaved = true;
    for (auto& [id, entry] : m_entries)
        isSaved = (!entry.store || entry.store->flush()) && isSaved;
    return isSaved;
}

void Profiles::open(const QString& id) {
    const QString folder = m_gamesFolder + "/profiles/" + id;
    auto* own = new Settings(folder + "/settings.ini", this);
    connect(own, &Settings::trouble, this, &Profiles::settingsFailed);
    m_entries.try_emplace(id, Entry{folder, own});
}

std::vector<Profile> Profiles::listed(bool isRemoved) const {
    std::vector<Profile> profiles;
    for (const auto& [id, entry] : m_entries) {
        if (entry.settings->get(removedSetting) == isRemoved)
            profiles.push_back(*find(id));
    }
    return profiles;
}

} // namespace sanban::ui
