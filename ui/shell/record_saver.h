#pragma once

#include "core/model/game_session.h"
#include "core/record/record_io.h"
#include "ui/common/settings.h"
#include "ui/shell/banner.h"
#include "ui/shell/job_progress.h"

#include <QPointer>

namespace sanban::ui {

class Presentation;

/// Writes records to files and the clipboard, and boards to images, in the background and one at a time. A
/// failure changes nothing, and is told in the banner.
class RecordSaver : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    RecordSaver(RecordIo io, Settings& settings, Banner& banner, QWidget& area);

    /// `then` runs once the record is saved.
    void save(GameSession& session, const Then& then = {});
    void askToSave(GameSession& session, const Then& then = {});
    void copyLine(GameModel& model);
    void askToExport(const QImage& board);
    /// Opens the dialog that saves, copies and prints diagrams.
    void askForDiagram(const Presentation& presentation, GameSession& session, bool isWholeGame);

    bool isBusy() const { return m_progress->isRunning(); }
    /// Runs `then` now, or after the writing that is under way.
    void whenIdle(const Then& then);

private:
    void write(const QPointer<GameSession>& session, const QString& path, const Then& then);
    void writeWhole(GameSession& session, const QString& path, const Then& then);
    void checkLosses(GameSession& session, const QString& path, const Then& then);
    void writeExport(GameSession& session, const QString& path, const Then& then);
    void finish(const QString& path, const Then& then);

    RecordIo m_io;
    Settings& m_settings;
    Banner& m_banner;
    QWidget& m_area;
    JobProgress* m_progress;
    QList<Then> m_waiting;
};

} // namespace sanban::ui
