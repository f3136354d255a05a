#pragma once

#include "core/record/record_io.h"
#include "ui/diagram/diagram_form.h"
#include "ui/diagram/diagram_preview.h"

#include <QDialog>

namespace sanban::ui {

/// Makes diagrams of one record, and saves, copies or prints them. It stays open from one to the next, and
/// deletes itself when it is closed.
class DiagramDialog : public QDialog {
    Q_OBJECT

public:
    /// Asks for the name of a file in one of some formats, and passes it on.
    using FileAsker = std::function<void(QWidget* parent, const std::vector<FormatInfo>& formats,
                                         const std::function<void(const QString&)>& chosen)>;

    /// `line` is the request's, and includes the record's current node. Of the request's options, only
    /// `isWholeGame` is used.
    DiagramDialog(DiagramRequest request, const Line& line, Settings& settings, FileAsker askForFile,
                  QWidget* parent);

    /// Whether something is being saved, copied or printed.
    bool isBusy() const { return m_job.isRunning(); }
    /// While it is busy, it closes only once the work has succeeded. Asking a second time cancels the work.
    void done(int result) override;

private:
    void followForm();
    void save(const QString& path);
    void copy();
    void askToPrint();
    void start(const QString& activity, BackgroundJob::Work work);
    void finish(const QString& news);

    DiagramRequest m_request;
    FileAsker m_askForFile;
    DiagramForm* m_form;
    DiagramPreview* m_preview;
    QLabel* m_status;
    QPushButton *m_save, *m_copy, *m_print;
    bool m_closesWhenDone = false;
    QThreadPool m_thread;
    BackgroundJob m_job; ///< After the thread, so that the work is stopped before it is waited for.
};

} // namespace sanban::ui
