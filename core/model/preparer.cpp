#include "core/model/preparer.h"

#include <QDebug>

namespace sanban {

Preparer::Preparer(const Game& game, QObject* parent) : QObject(parent), m_game(game) {
    connect(&m_job, &BackgroundJob::progressed, this, &Preparer::progressed);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        qWarning().noquote() << "Preparing the engine failed:" << message;
        m_hasFailed = true;
        emit progressed();
        emit failed(message);
    });
}

void Preparer::startIfNeeded() {
    if (isRunning() || m_hasFailed || m_game.isPrepared())
        return;
    m_job.start(m_thread, [this, &game = m_game](const JobControl& job) {
        game.prepare(job.stop, job.setProgress);
        return [this] {
            emit progressed();
            emit finished();
        };
    });
    emit progressed();
}

void Preparer::retry() {
    m_hasFailed = false;
    startIfNeeded();
}

} // namespace sanban
