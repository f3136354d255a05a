#include "ui/shell/record_saver.h"

#include "core/record/files.h"
#include "core/record/sanban_format.h"
#include "ui/common/widgets.h"
#include "ui/diagram/diagram_dialog.h"
#include "ui/shell/file_dialogs.h"
#include "ui/shell/topics.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace sanban::ui {
namespace {

bool isSanbanFile(const QString& path) {
    return path.endsWith(".sanban", Qt::CaseInsensitive);
}

/// With no extension.
QString proposedName(GameSession& session) {
    if (const QString& file = session.autosave().file(); !file.isEmpty())
        return QFileInfo(file).completeBaseName();
    return QString::fromStdString(session.model().record().game) +
           QDateTime::currentDateTime().toString("-yyyyMMdd-HHmm");
}

QString savingText(const QString& path) {
    return RecordSaver::tr("Saving %1…").arg(QFileInfo(path).fileName());
}

} // namespace

RecordSaver::RecordSaver(RecordIo io, Settings& settings, Banner& banner, QWidget& area)
    : m_io(std::move(io)), m_settings(settings), m_banner(banner), m_area(area),
      m_progress(new JobProgress(&area, 1)) {
    connect(m_progress, &JobProgress::failed, this,
            [this](const QString& message) { m_banner.tell(topic::saving, message); });
    connect(m_progress, &JobProgress::ended, this, [this] {
        while (!isBusy() && !m_waiting.isEmpty())
            m_waiting.takeFirst()();
    });
}

void RecordSaver::whenIdle(const Then& then) {
    isBusy() ? m_waiting.append(then) : then();
}

void RecordSaver::save(GameSession& session, const Then& then) {
    // Another program's file may hold more than Sanban reads, so it is replaced only when named in the
    // dialog.
    if (const QString file = session.autosave().file(); isSanbanFile(file))
        write(&session, file, then);
    else
        askToSave(session, then);
}

void RecordSaver::askToSave(GameSession& session, const Then& then) {
    const std::string& game = session.model().record().game;
    askForFileToSave(
        &m_area, m_settings, tr("Save the record"), m_io.writableFormats(game), proposedName(session),
        [this, then, open = QPointer(&session)](const QString& path) { write(open, path, then); });
}

void RecordSaver::askForDiagram(const Presentation& presentation, GameSession& session, bool isWholeGame) {
    const auto askForFile = [this, name = proposedName(session)](QWidget* parent, const auto& formats,
                                                                 const auto& chosen) {
        askForFileToSave(parent, m_settings, tr("Save the diagram"), formats, name, chosen);
    };
    GameModel& model = session.model();
    // The last node stands for the whole line, which may run through a variation beyond the current node.
    const DiagramRequest request{
        &presentation, model.snapshot(), model.line().entries.back().node, {.isWholeGame = isWholeGame}};
    (new DiagramDialog(request, model.line(), m_settings, askForFile, &m_area))->open();
}

void RecordSaver::copyLine(GameModel& model) {
    whenIdle([this, record = model.snapshot(), node = model.line().entries.back().node] {
        m_progress->start(tr("Copying…"), [io = m_io, record, node](const JobControl&) {
            return [text = io.lineText(*record, node)] { QGuiApplication::clipboard()->setText(text); };
        });
    });
}

void RecordSaver::askToExport(const QImage& board) {
    QFileDialog* dialog =
        saveDialog(&m_area, m_settings, tr("Export the board"), {{tr("PNG image"), {"png"}}});
    connect(dialog, &QFileDialog::fileSelected, this, [this, board](const QString& path) {
        const auto writeImage = [this, board, path](const JobControl&) {
            QBuffer png;
            board.save(&png, "PNG");
            inFile(path, [&] { writeBytes(path, png.data()); });
            return [this] { m_banner.withdraw(topic::saving); };
        };
        whenIdle([=, this] { m_progress->start(savingText(path), writeImage); });
    });
    dialog->open();
}

void RecordSaver::write(const QPointer<GameSession>& session, const QString& path, const Then& then) {
    whenIdle([=, this] {
        if (session)
            isSanbanFile(path) ? writeWhole(*session, path, then) : checkLosses(*session, path, then);
    });
}

/// What another program or copy has saved to the record's own file meanwhile is kept as well.
void RecordSaver::writeWhole(GameSession& session, const QString& path, const Then& then) {
    const Autosave& autosave = session.autosave();
    const bool isOwnFile = QFileInfo(path) == QFileInfo(autosave.file());
    const auto work = [=, this, io = m_io, open = QPointer(&session), record = session.model().snapshot(),
                       seen = isOwnFile ? autosave.fileVersion() : FileVersion(),
                       revision = autosave.revision()](const JobControl& job) {
        const Monitor monitor{&job.stop, job.setProgress};
        QString file = path;
        auto plan = inFile(path, [&] { return planSave(path, seen, record, io.catalog(), monitor); });
        if (!plan) {
            file = freeName(path);
            plan = planSave(file, {}, record, io.catalog(), monitor);
        }
        inFile(file, [&] {
            refuseToReplaceNewer(file);
            monitor.check();
            writeBytes(file, plan->bytes);
        });
        return [=, this, version = plan->version, merged = plan->merged] {
            if (open) {
                const bool isUnchanged = revision == open->autosave().revision();
                if (merged)
                    open->model().merge(*record, *merged);
                open->autosave().markSaved(file, version,
                                           isUnchanged ? open->autosave().revision() : revision);
            }
            finish(file, then);
            if (merged)
                m_banner.tell(topic::saving,
                              tr("%1 had been changed elsewhere. Both sets of changes are kept.")
                                  .arg(QFileInfo(path).fileName()),
                              Banner::Tone::Calm);
            if (file != path)
                m_banner.tell(topic::saving,
                              tr("%1 now holds something else, so this record was saved as %2.")
                                  .arg(QFileInfo(path).fileName(), QFileInfo(file).fileName()));
        };
    };
    m_progress->start(savingText(path), work);
}

void RecordSaver::checkLosses(GameSession& session, const QString& path, const Then& then) {
    const auto proceed = [=, this, open = QPointer(&session)] {
        whenIdle([=, this] {
            if (open)
                writeExport(*open, path, then);
        });
    };
    m_progress->start(savingText(path),
                      [=, this, io = m_io, record = session.model().snapshot()](const JobControl& job) {
                          return [=, this, losses = io.losses(*record, path, {&job.stop, job.setProgress})] {
                              if (losses.isEmpty())
                                  proceed();
                              else
                                  confirm(&m_area,
                                          tr("This format cannot hold everything. It would leave out:") +
                                              "\n\n• " + losses.join("\n• "),
                                          tr("Save anyway"), proceed);
                          };
                      });
}

void RecordSaver::writeExport(GameSession& session, const QString& path, const Then& then) {
    m_progress->start(savingText(path),
                      [=, this, io = m_io, open = QPointer(&session), record = session.model().snapshot(),
                       revision = session.autosave().revision()](const JobControl& job) {
                          io.writeFile(*record, path, {&job.stop, job.setProgress});
                          return [=, this] {
                              if (open)
                                  open->autosave().markSaved(path, {}, revision);
                              finish(path, then);
                          };
                      });
}

void RecordSaver::finish(const QString& path, const Then& then) {
    noteRecentFile(m_settings, path);
    m_banner.withdraw(topic::saving);
    if (then)
        then();
}

} // namespace sanban::ui
