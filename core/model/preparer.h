#pragma once

#include "core/game/game.h"
#include "core/support/background_job.h"

namespace sanban {

/// Makes the data that a game's engine lacks, in the background. Destroying it stops the work, and waits.
class Preparer : public QObject {
    Q_OBJECT

public:
    explicit Preparer(const Game& game, QObject* parent = nullptr);

    /// Does nothing while the data is there or being made, or after a failure, which would only come again.
    void startIfNeeded();
    /// The same, even after a failure: the person has asked for something that needs the data.
    void retry();
    bool isRunning() const { return m_job.isRunning(); }
    double progress() const { return m_job.progress(); }

signals:
    void progressed();
    void finished();
    void failed(const QString& message);

private:
    const Game& m_game;
    QThreadPool m_thread;
    BackgroundJob m_job; ///< After the thread, so that the work is stopped before it is waited for.
    bool m_hasFailed = false;
};

} // namespace sanban
