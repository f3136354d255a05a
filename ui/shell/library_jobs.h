#pragma once

#include "ui/library/library_service.h"
#include "ui/shell/banner.h"
#include "ui/shell/job_progress.h"

namespace sanban::ui {

/// Changes and exports the library, one job at a time and in the background. Each asks what it needs to, and
/// tells its outcome in the banner.
class LibraryJobs : public QObject {
    Q_OBJECT

public:
    LibraryJobs(LibraryService& service, const Settings& settings, Banner& banner, QWidget& area);

    bool isBusy() const { return m_progress->isRunning(); }

    void askToImport(bool isFolder);
    void importPaths(const QStringList& paths);
    void askToExport(const Game& game, const FoundGames& games);
    void askToRename(const QString& collection);
    void askToRemove(const QString& collection);

signals:
    /// An import has ended that brought games of these kinds, by id.
    void imported(const QStringList& games);

private:
    using Work = std::function<BackgroundJob::Reply(Library&, const Monitor&)>;

    void start(const QString& description, Work work, const QString& afterCancel = {});
    void exportTo(const FoundGames& games, const QString& path);
    void showDetails(const QString& text);

    LibraryService& m_service;
    const Settings& m_settings;
    Banner& m_banner;
    QWidget& m_area;
    JobProgress* m_progress;
    QString m_afterCancel; ///< What to tell if the running job is cancelled.
};

} // namespace sanban::ui
