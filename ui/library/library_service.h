#pragma once

#include "core/library/library.h"
#include "core/library/opening_names.h"
#include "core/record/record_io.h"
#include "core/support/background_job.h"
#include "ui/board/presentation.h"
#include "ui/common/profiles.h"

namespace sanban::ui {

/// What the person is looking for in one game. The list and the explorer share it.
struct Search {
    GameFilter filter;
    bool isOwn = false; ///< Among the profile's own games, and not the imported ones.
    QString opening;    ///< As it was typed. The filter holds the openings that it means.

    // Only the list heeds these.
    std::optional<std::uint64_t> position;
    GameOrder order;
};

/// The window's way to the library. It opens nothing until it is first asked, and answers on a thread of its
/// own. The profile's own games are indexed in a second database, which is only a cache.
class LibraryService : public QObject {
    Q_OBJECT

public:
    using Work = std::function<BackgroundJob::Reply(Library&)>;

    LibraryService(QString file, RecordIo io, NamedOpenings openings, const Presentations& presentations,
                   Profiles& profiles);
    ~LibraryService() override;

    const QString& file() const { return m_file; }
    const RecordIo& io() const { return m_io; }
    const NamedOpenings& namedOpenings() const { return m_openings; }
    const OpeningNames& openingNames(const Game& game, const Options& options = {});

    Search search(const Presentation& presentation) const;
    void setSearch(const Search& search);
    /// Keeps the searches true when a collection has been renamed or, with no new name, removed.
    void replaceCollection(const QString& name, const std::optional<QString>& newName);

    /// Runs the work as the job, which drops the job's last question. A failure is told by `trouble`.
    void ask(BackgroundJob& job, bool isOwn, Work work);
    /// The same, as a future, which also holds any failure.
    template <class Question>
    auto run(bool isOwn, Question question) {
        return runOn(*m_thread, [this, file = fileOf(isOwn), question = std::move(question)]() mutable {
            std::invoke_result_t<Question&, Library&> answer;
            use(file, [&](Library& library) { answer = question(library); });
            return answer;
        });
    }
    /// Reads a game of the library, or the file of one of the profile's own.
    void load(BackgroundJob& job, const GameRow& row, const std::function<void(const Record&)>& then);
    /// Brings the index of the profile's own games up to date with its history.
    void updateOwnGames();

signals:
    void searchChanged();
    /// Games or collections may have come or gone.
    void gamesChanged();
    /// The message is translated plain text.
    void trouble(const QString& message);

private:
    QString fileOf(bool isOwn) const;
    /// On the service's thread.
    void use(const QString& file, const std::function<void(Library&)>& work);

    QString m_file;
    RecordIo m_io;
    NamedOpenings m_openings;
    const Presentations& m_presentations;
    Profiles& m_profiles;
    std::map<QString, Search> m_searches; ///< By game.
    std::map<std::pair<const Game*, Options>, OpeningNames> m_names;
    std::map<QString, Library> m_libraries; ///< By file. Only the service's thread touches them.
    std::unique_ptr<QThreadPool> m_thread = makeSerialPool();
};

} // namespace sanban::ui
