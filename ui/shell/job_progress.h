#pragma once

#include "core/support/background_job.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace sanban::ui {

/// Runs a background job, and shows its progress and a Cancel button if it takes a while. It floats over its
/// parent, and blocks nothing.
class JobProgress : public QFrame {
    Q_OBJECT

public:
    /// `row` keeps it clear of others on the same parent.
    JobProgress(QWidget* parent, int row);

    /// Replaces the job that is running.
    void start(const QString& description, BackgroundJob::Work work);
    void cancel();
    bool isRunning() const { return m_job.isRunning(); }

signals:
    void failed(const QString& message);
    void cancelled();
    /// After the job's reply, its failure or Cancel.
    void ended();

private:
    void appear();
    void end();

    QThreadPool m_thread;
    BackgroundJob m_job; ///< After the thread, so that the work is stopped before it is waited for.
    QTimer m_delay;
    QLabel* m_description;
    QProgressBar* m_bar;
    int m_row;
};

} // namespace sanban::ui
