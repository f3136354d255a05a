#include "core/support/background_job.h"

namespace sanban {
namespace {

constexpr int progressSteps = 1000;

} // namespace

void BackgroundJob::start(QThreadPool& pool, Work work) {
    cancel();
    m_stop = std::make_shared<StopFlag>(false);
    m_watcher = new QFutureWatcher<Reply>(this);
    // The future's results are the posted functions. The reply travels apart, to run once the job is idle.
    const auto reply = std::make_shared<Reply>();
    connect(m_watcher, &QFutureWatcherBase::resultReadyAt, this,
            [watcher = m_watcher](int index) { watcher->resultAt(index)(); });
    connect(m_watcher, &QFutureWatcherBase::progressValueChanged, this, &BackgroundJob::progressed);
    connect(m_watcher, &QFutureWatcherBase::finished, this, [this, reply] {
        release();
        // It is taken out first, as it may destroy the job.
        std::exchange(*reply, {})();
    });
    m_watcher->setFuture(runWithPromise<Reply>(
        pool, [this, work = std::move(work), stop = m_stop, reply](QPromise<Reply>& promise) {
            promise.setProgressRange(0, progressSteps);
            const JobControl control{
                *stop, [&](Reply posted) { promise.addResult(std::move(posted)); },
                [&](double share) { promise.setProgressValue(qRound(share * progressSteps)); }};
            try {
                *reply = work(control);
            } catch (...) {
                // An exception in the future would destroy its results while they may be being read.
                *reply = [this, message = messageOf(std::current_exception())] { emit failed(message); };
            }
        }));
}

void BackgroundJob::cancel() {
    if (!isRunning())
        return;
    *m_stop = true;
    release().cancel();
}

double BackgroundJob::progress() const {
    return isRunning() ? 1.0 * m_watcher->progressValue() / progressSteps : 0;
}

/// The watcher may be in the middle of a signal, so it is cut loose and deleted later.
QFuture<BackgroundJob::Reply> BackgroundJob::release() {
    QFutureWatcher<Reply>* watcher = std::exchange(m_watcher, nullptr);
    watcher->disconnect(this);
    watcher->setParent(nullptr);
    watcher->deleteLater();
    return watcher->future();
}

} // namespace sanban
