#pragma once

#include <QFuture>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <memory>

namespace sanban {

/// What was thrown, as translated plain text.
QString messageOf(const std::exception_ptr& exception);

/// A pool with one lasting thread. Its work runs in the order given, and may keep thread-bound objects.
std::unique_ptr<QThreadPool> makeSerialPool();

/// Runs `work(promise)` on a pool, unless the future is cancelled first. What it throws goes into the future.
///
/// QtConcurrent::run would not do: waiting on its future may run the work on the waiting thread, out of turn.
template <class Result, class Work>
QFuture<Result> runWithPromise(QThreadPool& pool, Work work) {
    const auto promise = std::make_shared<QPromise<Result>>();
    promise->start();
    pool.start([promise, work = std::move(work)]() mutable {
        try {
            if (!promise->isCanceled())
                work(*promise);
        } catch (...) {
            promise->setException(std::current_exception());
        }
        promise->finish();
    });
    return promise->future();
}

/// The same, for work that simply returns its result.
template <class Work, class Result = std::invoke_result_t<Work&>>
QFuture<Result> runOn(QThreadPool& pool, Work work) {
    return runWithPromise<Result>(pool, [work = std::move(work)](QPromise<Result>& promise) mutable {
        if constexpr (std::is_void_v<Result>)
            work();
        else
            promise.addResult(work());
    });
}

using FailureHandler = std::function<void(const QString& message)>;

/// Calls `done` with the future's result, or `failed` if it threw, on the context's thread. Neither is called
/// if the future is cancelled or the context is destroyed first. Returns the watcher, which deletes itself.
///
/// QFuture::then is not safe against a destroyed context before Qt 6.6.
template <class Result, class Done>
QFutureWatcher<Result>* whenFinished(const QFuture<Result>& future, QObject* context, Done done,
                                     FailureHandler failed) {
    auto* watcher = new QFutureWatcher<Result>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context,
                     [watcher, done = std::move(done), failed = std::move(failed)]() mutable {
                         watcher->deleteLater();
                         try {
                             watcher->waitForFinished();
                         } catch (...) {
                             failed(messageOf(std::current_exception()));
                             return;
                         }
                         if (watcher->isCanceled())
                             return;
                         if constexpr (std::is_void_v<Result>)
                             done();
                         else
                             done(watcher->future().takeResult());
                     });
    watcher->setFuture(future);
    return watcher;
}

} // namespace sanban
