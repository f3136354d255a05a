#pragma once

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

#include <functional>

namespace sanban {

/// Runs `action` from the event loop, and goes on until `isDone`. Returns the longest time, in milliseconds,
/// for which the thread was kept from its events.
inline double longestStall(const std::function<void()>& action, const std::function<bool()>& isDone) {
    QEventLoop loop;
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    bool hasActed = false;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        longest = std::max(longest, sinceTick.nsecsElapsed());
        sinceTick.start();
        if (!std::exchange(hasActed, true))
            action();
        else if (isDone())
            loop.quit();
    });
    ticker.start(1);
    sinceTick.start();
    loop.exec();
    return static_cast<double>(longest) / 1e6;
}

} // namespace sanban
