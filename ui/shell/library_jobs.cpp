#include "ui/shell/library_jobs.h"

#include "core/library/exporter.h"
#include "core/library/importer.h"
#include "ui/common/widgets.h"
#include "ui/shell/file_dialogs.h"
#include "ui/shell/topics.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QPlainTextEdit>

namespace sanban::ui {

LibraryJobs::LibraryJobs(LibraryService& service, const Settings& settings, Banner& banner, QWidget& area)
    : m_service(service), m_settings(settings), m_banner(banner), m_area(area),
      m_progress(new JobProgress(&area, 2)) {
    connect(m_progress, &JobProgress::failed, this,
            [this](const QString& message) { m_banner.tell(topic::library, message); });
    connect(m_progress, &JobProgress::cancelled, this,
            [this] { m_banner.tell(topic::library, m_afterCancel, Banner::Tone::Calm); });
    // A job that failed or was cancelled may have committed some of its games.
    connect(m_progress, &JobProgress::ended, &service, &LibraryService::gamesChanged);
    connect(&service, &LibraryService::trouble, this,
            [this](const QString& message) { m_banner.tell(topic::storage, message); });
}

void LibraryJobs::askToImport(bool isFolder) {
    QFileDialog* dialog = openDialog(&m_area, m_settings, tr("Import into the library"));
    dialog->setFileMode(isFolder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &LibraryJobs::importPaths);
    dialog->open();
}

void LibraryJobs::importPaths(const QStringList& paths) {
    const auto work = [this, paths, io = m_service.io(),
                       openings = m_service.namedOpenings()](Library& library, const Monitor& monitor) {
        const ImportReport report = importGames(library, io, openings, {paths}, monitor);
        QStringList games;
        for (const CollectionInfo& collection : library.collections()) {
            if (collection.name == report.collection)
                games += collection.game;
        }
        return [this, report, games] {
            const QLocale locale;
            QString text = tr("“%1”: %2 added, %3 already in the library, %4 unreadable.")
                               .arg(report.collection, locale.toString(report.added),
                                    locale.toString(report.duplicates), locale.toString(report.failed));
            QStringList details = report.errors + report.warnings;
            if (report.skippedFiles > 0)
                details +=
                    tr("Files that are not game records, and were passed over: %1").arg(report.skippedFiles);
            m_banner.tell(
                topic::library, text, report.failed > 0 ? Banner::Tone::Trouble : Banner::Tone::Calm,
                details.isEmpty() ? Banner::Action() : Banner::Action{tr("Details"), [=, this] {
                                                                          showDetails(details.join('\n'));
                                                                      }});
            emit imported(games);
        };
    };
    start(tr("Importing %1…").arg(collectionNameFor(paths)), work,
          tr("The import was stopped. The games that were read by then stay, and importing again adds the "
             "rest."));
}

void LibraryJobs::askToExport(const Game& game, const FoundGames& games) {
    std::vector<FormatInfo> formats = m_service.io().writableFormats(game.id());
    std::erase_if(formats, [&](const FormatInfo& format) {
        return games.size() > 1 && !m_service.io().holdsManyGames(game.id(), format.extensions.first());
    });
    if (!formats.empty()) {
        askForFileToSave(&m_area, m_settings, tr("Export the games"), formats, "games",
                         [this, games](const QString& path) { exportTo(games, path); });
        return;
    }
    QFileDialog* dialog = openDialog(&m_area, m_settings, tr("Export the games into a folder"));
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, games](const QString& path) { exportTo(games, path); });
    dialog->open();
}

void LibraryJobs::exportTo(const FoundGames& games, const QString& path) {
    start(tr("Exporting…"), [=, this, io = m_service.io()](Library& library, const Monitor& monitor) {
        return [=, this, losses = exportGames(library, io, games, path, monitor)] {
            QString text = tr("Games exported to %1: %2.")
                               .arg(QDir::toNativeSeparators(path), QLocale().toString(games.size()));
            if (!losses.isEmpty())
                text += ' ' + tr("This format does not keep: %1.").arg(QLocale().createSeparatedList(losses));
            m_banner.tell(topic::library, text, Banner::Tone::Calm);
        };
    });
}

void LibraryJobs::askToRename(const QString& collection) {
    auto* dialog = new QInputDialog(&m_area);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename the collection"));
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(collection);
    connect(dialog, &QInputDialog::textValueSelected, this, [=, this](const QString& name) {
        start(tr("Renaming…"), [=, this](Library& library, const Monitor& /*monitor*/) {
            library.writer().renameCollection(collection, name);
            return [=, this] { m_service.replaceCollection(collection, name.simplified()); };
        });
    });
    dialog->open();
}

void LibraryJobs::askToRemove(const QString& collection) {
    const auto work = [this, collection](Library& library, const Monitor& monitor) {
        library.writer().removeCollection(collection, monitor);
        return [=, this] { m_service.replaceCollection(collection, std::nullopt); };
    };
    confirm(
        &m_area,
        tr("Remove “%1” from the library, for every player? Its games stay if another collection has them, "
           "and the files that they came from are not touched.")
            .arg(collection),
        tr("Remove"), [=, this] { start(tr("Removing…"), work); });
}

void LibraryJobs::start(const QString& description, Work work, const QString& afterCancel) {
    m_banner.withdraw(topic::library);
    if (isBusy()) {
        m_banner.tell(topic::library, tr("The library is busy. Wait for it, or cancel what it is doing."));
        return;
    }
    m_afterCancel = afterCancel.isEmpty() ? tr("It was cancelled.") : afterCancel;
    m_progress->start(description, [work = std::move(work), file = m_service.file(),
                                    catalog = m_service.io().catalog()](const JobControl& control) {
        Library library(file, catalog);
        return work(library, {&control.stop, control.setProgress});
    });
}

void LibraryJobs::showDetails(const QString& text) {
    auto* dialog = new QDialog(&m_area);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Details"));
    auto* view = new QPlainTextEdit(text);
    view->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(view);
    column->addWidget(buttons);
    resizeToFitScreen(*dialog, {720, 420});
    dialog->open();
}

} // namespace sanban::ui
