#include "ui/library/library_service.h"

#include "core/library/own_games.h"
#include "core/record/sanban_format.h"
#include "core/storage/game_key.h"
#include "ui/play/people.h"

namespace sanban::ui {

LibraryService::LibraryService(QString file, RecordIo io, NamedOpenings openings,
                               const Presentations& presentations, Profiles& profiles)
    : m_file(std::move(file)), m_io(std::move(io)), m_openings(std::move(openings)),
      m_presentations(presentations), m_profiles(profiles) {
    connect(&profiles, &Profiles::changed, this, [this] { m_searches.clear(); });
}

LibraryService::~LibraryService() {
    // A connection to a database must be closed by the thread that opened it.
    m_thread->clear();
    m_thread->start([this] { m_libraries.clear(); });
    m_thread->waitForDone();
}

const OpeningNames& LibraryService::openingNames(const Game& game, const Options& options) {
    return m_names.try_emplace({&game, options}, m_openings, game, options).first->second;
}

Search LibraryService::search(const Presentation& presentation) const {
    const auto found = m_searches.find(presentation.id());
    return found != m_searches.end() ? found->second : Search{{presentation.id()}};
}

void LibraryService::setSearch(const Search& search) {
    if (!std::exchange(m_searches[search.filter.game], search).isOwn && search.isOwn)
        updateOwnGames();
    emit searchChanged();
}

void LibraryService::replaceCollection(const QString& name, const std::optional<QString>& newName) {
    for (auto& [game, search] : m_searches) {
        if (search.filter.collection == name)
            search.filter.collection = newName;
    }
}

void LibraryService::ask(BackgroundJob& job, bool isOwn, Work work) {
    job.start(*m_thread, [this, file = fileOf(isOwn), work = std::move(work)](const JobControl& /*control*/) {
        BackgroundJob::Reply reply;
        use(file, [&](Library& library) { reply = work(library); });
        return reply;
    });
}

void LibraryService::load(BackgroundJob& job, const GameRow& row,
                          const std::function<void(const Record&)>& then) {
    const QString ownFile = row.source.isEmpty() ? QString() : historyFileIn(m_profiles.folder(), row.source);
    ask(job, !ownFile.isEmpty(), [=, this](Library& library) -> BackgroundJob::Reply {
        // A game that was deleted from the history is about to leave the list too.
        if (!ownFile.isEmpty() && !QFile::exists(ownFile))
            return [] {};
        const auto record = std::make_shared<const Record>(
            ownFile.isEmpty() ? library.load(row) : readSanbanFile(ownFile, m_io.catalog()));
        return [=] { then(*record); };
    });
}

void LibraryService::updateOwnGames() {
    GameStore& store = m_profiles.store();
    store.whenDone(store.progress(), this, [this, folder = m_profiles.folder()](const Progress& progress) {
        if (folder != m_profiles.folder())
            return;
        std::vector<OwnGame> games;
        for (const HistoryEntry& entry : progress.history) {
            const auto known = std::ranges::find(m_presentations, entry.game,
                                                 [](const auto& game) { return game->game().id(); });
            if (known == m_presentations.end())
                continue;
            const People people(**known, m_profiles, entry.seats, true);
            games.push_back(
                {entry.key,
                 {people.nameWithLevel(Side::First), people.nameWithLevel(Side::Second)},
                 QByteArray::fromStdString(entry.board + entry.reasonId + std::string(idOf(entry.result)))});
        }
        const auto load = [this, folder](const QString& key) -> std::optional<Record> {
            // The store tells of a game that the disk refused, and of a file that has been damaged.
            try {
                return readSanbanFile(historyFileIn(folder, key), m_io.catalog());
            } catch (const RecordError&) {
                return std::nullopt;
            }
        };
        const auto mirror = [this, load, games = std::move(games)](Library& library) {
            mirrorOwnGames(library, {m_io.catalog(), m_openings}, games, load);
            return true;
        };
        whenFinished(
            run(true, mirror), this, [this](bool /*isDone*/) { emit gamesChanged(); },
            [](const QString& /*message*/) {});
    });
}

QString LibraryService::fileOf(bool isOwn) const {
    return isOwn ? m_profiles.folder() + "/history.sqlite" : m_file;
}

void LibraryService::use(const QString& file, const std::function<void(Library&)>& work) {
    try {
        work(m_libraries.try_emplace(file, file, m_io.catalog()).first->second);
    } catch (const RecordError& error) {
        // It is told from here, because whoever asked may no longer be listening.
        QMetaObject::invokeMethod(this, [this, error, isOwn = file != m_file] {
            emit trouble(error.message());
            if (error.reason() == reason::librarySetAside && isOwn)
                updateOwnGames();
            else if (error.reason() == reason::librarySetAside)
                emit gamesChanged();
        });
        throw;
    }
}

} // namespace sanban::ui
