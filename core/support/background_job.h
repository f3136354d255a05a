#pragma once

#include "core/search/search.h"
#include "core/support/futures.h"

namespace sanban {

/// What a job's work sees of the job, from its own thread.
struct JobControl {
    const StopFlag& stop;
    /// Runs a function on the job's thread, unless the job is cancelled first.
    std::function<void(std::function<void()>)> post;
    /// Takes the share of the work that is done, from 0 to 1.
    std::function<void(double)> setProgress;
};

/// One piece of background work at a time. Starting another, cancelling or destroying the job stops the work
/// without waiting for it, and nothing more is heard of it. So the work must own all that it uses.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// The work returns a function, which then runs on the job's own thread.
    using Reply = std::function<void()>;
    using Work = std::function<Reply(const JobControl&)>;

    using QObject::QObject;
    ~BackgroundJob() override { cancel(); }

    void start(QThreadPool& pool, Work work);
    void cancel();
    bool isRunning() const { return m_watcher != nullptr; }
    /// From 0 to 1.
    double progress() const;

signals:
    void progressed();
    /// The work threw. The message is translated plain text.
    void failed(const QString& message);

private:
    QFuture<Reply> release();

    std::shared_ptr<StopFlag> m_stop;
    QFutureWatcher<Reply>* m_watcher = nullptr;
};

} // namespace sanban
