#include "app/cli/sessions.h"

#include <QEventLoop>

namespace sanban::cli {

void waitForComputers(GameSession& session) {
    QEventLoop loop;
    std::optional<QString> failure;
    QObject::connect(&session, &GameSession::stateChanged, &loop, &QEventLoop::quit);
    QObject::connect(&session, &GameSession::failed, &loop,
                     [&](const QString& message) { failure = message; });
    while (session.isThinking())
        loop.exec();
    if (failure)
        throw std::runtime_error(failure->toStdString());
}

} // namespace sanban::cli
